// One behaviour tree, for one crew. The inner nodes work on sets of lanes, and only the leaves on
// the lanes themselves.

/// What a row's robots do in this tick, whichever trees they run.
struct Intent {
  BehaviourWord behaviour;
  /// A, or the part of it that a meeting follows.
  Vec pull;
  /// That of the exploration that runs.
  Turn turn;
};

class TreeCrew {
 public:
  TreeCrew(const Crew& crew, const TreeTables& tables, Swarm& swarm, Array<Intent>& intents)
      : crew_(crew),
        tables_(&tables),
        robots_(&swarm.rows[crew.firstRow]),
        signals_(&swarm.signals.row(crew.firstRow)),
        intents_(&intents[crew.firstRow]),
        running_(nodeCount()),
        driving_(nodeCount()),
        memories_(tables.memories * crew.rows) {}

  /// Ticks the tree, and gives each robot the behaviour of the last action that is running.
  HWY_INLINE void decide() {
    for (const TreeTables::Driver& driver : tables_->drivers) driving_[driver.node] = 0;
    TreeWalk<LaneSet, TreeCrew> walk(tables_->program.shapes.data(), tables_->settings,
                                     running_.begin(), *this);
    const Returns<LaneSet> root = walk.tick(0, crew_.members);
    LaneSet undecided = ~(root.succeeded | root.failed);
    for (const TreeTables::Driver& driver : tables_->drivers) {
      const LaneSet lanes = driving_[driver.node] &= undecided;
      undecided &= ~lanes;
      if (driver.id != kStop) adopt(driver, lanes);
    }
  }

  /// Each exploration keeps its own turn. A lone one can leave it where it is.
  HWY_INLINE void keepTurns() {
    if (tables_->explorations < 2) return;
    for (const TreeTables::Driver& driver : tables_->drivers) {
      for (int index = 0; driver.id == kExploration && index < crew_.rows; ++index) {
        copyWhere(Crew::inRow(driving_[driver.node], index), intents_[index].turn,
                  memoryOf(driver.node, index).turn);
      }
    }
  }

  /// For `TreeWalk`.
  HWY_INLINE Returns<LaneSet> tick(int node, LaneSet lanes) {
    using Kind = TreeTables::Leaf::Kind;
    const TreeTables::Leaf& leaf = tables_->leaves[static_cast<std::size_t>(node)];
    if (leaf.kind == Kind::kEndless) {
      driving_[node] = lanes;
      return {0, 0};
    }
    if (leaf.kind == Kind::kJudged) return tickAction(leaf, node, lanes);
    const LaneSet holds = testCondition(leaf);
    return {lanes & holds, lanes & ~holds};
  }

  [[nodiscard]] const Crew& crew() const { return crew_; }

  /// The number of the action that drives a member, or -1.
  [[nodiscard]] int driverOf(Seat seat) const {
    for (const TreeTables::Driver& driver : tables_->drivers) {
      if (isSet(Crew::inRow(driving_[driver.node], seat.row - crew_.firstRow), seat.lane)) {
        return tables_->program.sources[static_cast<std::size_t>(driver.node)].number;
      }
    }
    return -1;
  }
  [[nodiscard]] int treeSize() const { return tables_->program.sources.back().number + 1; }

 private:
  struct Memory {
    Turn turn;
    Int waitedTicks;
  };

  [[nodiscard]] int nodeCount() const { return static_cast<int>(tables_->leaves.size()); }
  HWY_INLINE Memory& memoryOf(int node, int index) {
    return memories_[tables_->leaves[static_cast<std::size_t>(node)].memory * crew_.rows + index];
  }

  HWY_INLINE static void copyWhere(Mask lanes, const Turn& from, Turn& to) {
    to = {select(lanes, from.ticksLeft, to.ticksLeft), select(lanes, from.rightMps, to.rightMps)};
  }

  [[nodiscard]] HWY_INLINE LaneSet testCondition(const TreeTables::Leaf& leaf) const {
    using Kind = TreeTables::Leaf::Kind;
    const auto isBelow = [&](int index, Int bound)
                             HWY_ATTR { return robots_[index].dice.steps(leaf.stream) < bound; };
    if (leaf.kind == Kind::kByFloor) {
      const Int bounds = tables_->bounds.row(leaf.window.firstRow);
      return crew_.collect([&](int index) HWY_ATTR {
        return isBelow(index, permute(bounds, robots_[index].percepts.floor));
      });
    }
    if (leaf.kind == Kind::kByCount) {
      return crew_.collect([&](int index) HWY_ATTR {
        return isBelow(
            index, tables_->bounds.lookup(
                       leaf.window, min(robots_[index].percepts.neighbourCount, leaf.lastEntry)));
      });
    }
    return crew_.collect([&](int index)
                             HWY_ATTR { return isReceiving(leaf.heard[crew_.firstRow + index]); });
  }

  HWY_NOINLINE Returns<LaneSet> tickAction(const TreeTables::Leaf& leaf, int node, LaneSet lanes) {
    Returns<LaneSet> result{0, 0};
    for (int index = 0; index < crew_.rows; ++index) {
      const Robots& robots = robots_[index];
      const Mask isTicked = Crew::inRow(lanes, index);
      const Verdict verdict =
          judge(leaf.action, robots.percepts.neighbourCount, leaf.heard[crew_.firstRow + index],
                robots.dice.fraction(leaf.stream), isTicked, memoryOf(node, index).waitedTicks);
      result.succeeded |= bitsOf(isTicked && verdict.succeeds) << index * kLanes;
      result.failed |= bitsOf(isTicked && verdict.fails) << index * kLanes;
      if (emits(leaf.action))
        signals_[index] = select(isTicked && !verdict.fails, leaf.action.signal, signals_[index]);
    }
    driving_[node] = lanes & ~(result.succeeded | result.failed);
    return result;
  }

  HWY_INLINE void adopt(const TreeTables::Driver& driver, LaneSet lanes) {
    const bool loadsTurn = driver.id == kExploration && tables_->explorations > 1;
    const Int word = driver.word;
    for (int index = 0; index < crew_.rows; ++index) {
      Intent& intent = intents_[index];
      const Mask drives = Crew::inRow(lanes, index);
      intent.behaviour.bits = select(drives, word, intent.behaviour.bits);
      if (loadsTurn) copyWhere(drives, memoryOf(driver.node, index).turn, intent.turn);
      if (driver.id == kMeeting) {
        const Heard* heard = tables_->leaves[static_cast<std::size_t>(driver.node)].heard;
        intent.pull = select(drives, heard[crew_.firstRow + index].pull, intent.pull);
      }
    }
  }

  Crew crew_;
  const TreeTables* tables_;
  /// From the crew's first row.
  const Robots* robots_;
  Int* signals_;
  Intent* intents_;
  /// By node.
  Array<LaneSet> running_;
  Array<LaneSet> driving_;
  /// By a leaf's memory, then by row.
  Array<Memory> memories_;
};
