// Scores a bundle by the mission's formula. A term for each robot is worked out on lanes, and one
// for the swarm or the episode in doubles, summed in the robots' order.

class Referee {
 public:
  Referee(const Swarm& swarm, const Surroundings& surroundings)
      : swarm_(&swarm), spacing_(swarm, surroundings) {
    const std::vector<Term>& terms = swarm.mission.objective.terms;
    slots_.reserve(terms.size());
    for (const Term& term : terms) slots_.emplace_back(term, swarm, slots_);

    // What only a final value needs is left until the last tick.
    std::vector<bool> isAlwaysNeeded(terms.size());
    for (std::size_t index = terms.size(); index-- > 0;) {
      if (!isAlwaysNeeded[index] && !needsEveryTick(terms[index].op)) continue;
      for (const std::size_t operand : terms[index].operands) isAlwaysNeeded[operand] = true;
      const bool isShared = terms[index].op == Op::kShared;
      if (terms[isShared ? terms[index].operands[0] : index].level == Level::kConstant) {
        evaluate(slots_[index]);
      } else {
        everyTick_.push_back(&slots_[index]);
      }
    }
    std::ranges::reverse(everyTick_);
  }

  /// Looks at the robots' centres at the end of a tick.
  HWY_NOINLINE void observe() {
    if (isScoreDue()) {
      for (Slot& slot : slots_) evaluate(slot);
    } else {
      for (Slot* slot : everyTick_) evaluate(*slot);
    }
  }

  [[nodiscard]] double score(int episode) const { return slots_.back().values[episode] + 0.0; }

 private:
  /// A term's values: by row if it has one for each robot, and else by episode.
  struct Slot {
    Slot(const Term& source, const Swarm& swarm, const std::vector<Slot>& earlier)
        : term(&source),
          values(swarm.episodeCount),
          memories(swarm.episodeCount),
          coverage(source) {
      const bool isOnLanes = source.level == Level::kRobot || source.op == Op::kRobotTicks;
      if (isOnLanes) lanes.growTo(swarm.rowCount);
      if (isOnLanes && recalls(source.op)) laneMemories.growTo(swarm.rowCount);
      if (source.op == Op::kSpeed) lastPositions.growTo(swarm.rowCount);
      for (double& value : values) value = source.op == Op::kNumber ? source.number : 0;
      for (const std::size_t zone : source.zones)
        regions.emplace_back(swarm.mission.zones.at(zone).shape);
      for (std::size_t index = 0; index < operands.size() && !source.operands.empty(); ++index) {
        operands.at(index) =
            &earlier.at(source.operands[std::min(index, source.operands.size() - 1)]);
      }
    }

    const Term* term;
    /// The last one repeats.
    std::array<const Slot*, 3> operands{};
    Array<double> values;
    Array<double> memories;
    Array<Real> lanes;
    Array<Real> laneMemories;
    Array<Vec> lastPositions;
    std::vector<Region> regions;
    Coverage coverage;
  };

  static bool needsEveryTick(Op op) {
    return recalls(op) || op == Op::kSpeed || op == Op::kSum || op == Op::kRobotTicks;
  }
  /// A trace has the score after every tick.
  [[nodiscard]] bool isScoreDue() const {
    return swarm_->isTraced || swarm_->tick == swarm_->mission.ticks - 1;
  }

  HWY_INLINE void evaluate(Slot& slot) {
    if (slot.term->level == Level::kRobot) {
      evaluateOnLanes(slot);
    } else if (slot.term->op == Op::kRobotTicks) {
      // A float counts exactly up to 2^24.
      static_assert(limits::kDurationS * epuck::kTicksPerSecond < 0x1p24);
      fill(slot, [&](int row) HWY_ATTR { return slot.lanes[row] + slot.operands[0]->lanes[row]; });
      for (int episode = 0; isScoreDue() && episode < swarm_->episodeCount; ++episode) {
        slot.values[episode] = totalOf(slot, episode);
      }
    } else {
      for (int episode = 0; episode < swarm_->episodeCount; ++episode) {
        slot.values[episode] = valueOf(slot, episode);
      }
    }
  }

  template <typename ValueOf>
  HWY_INLINE void fill(Slot& slot, ValueOf valueOf) const {
    Real* lanes = slot.lanes.begin();
    for (int row = 0, count = swarm_->rowCount; row < count; ++row) lanes[row] = valueOf(row);
  }

  void evaluateOnLanes(Slot& slot) {
    const Term& term = *slot.term;
    const Robots* rows = &swarm_->rows[0];
    const Slot* a = slot.operands[0];
    const Slot* b = slot.operands[1];
    const Slot* c = slot.operands[2];
    const auto truth = [](Mask condition) HWY_ATTR { return zeroUnless(condition, Real(1.0F)); };
    switch (term.op) {
      case Op::kShared:
        fill(slot, [&](int row) HWY_ATTR {
          const Seats& seats = swarm_->seats[row];
          return select(seats.isInLastEpisode,
                        static_cast<float>(doubles::bounded(a->values[seats.lastEpisode])),
                        static_cast<float>(doubles::bounded(a->values[seats.firstEpisode])));
        });
        break;
      case Op::kX:
        fill(slot, [&](int row) HWY_ATTR { return rows[row].position.x; });
        break;
      case Op::kY:
        fill(slot, [&](int row) HWY_ATTR { return rows[row].position.y; });
        break;
      case Op::kInside:
        for (const Region& region : slot.regions) {
          const bool isFirst = &region == slot.regions.data();
          region.withTest([&](const auto& holds) HWY_ATTR {
            fill(slot, [&](int row) HWY_ATTR {
              const Real isInside = truth(holds(rows[row].position));
              return isFirst ? isInside : max(isInside, slot.lanes[row]);
            });
          });
        }
        break;
      case Op::kSpeed:
        fill(slot, [&](int row) HWY_ATTR {
          const Vec before = swarm_->tick == 0 ? rows[row].position : slot.lastPositions[row];
          const Vec moved = rows[row].position - before;
          slot.lastPositions[row] = rows[row].position;
          return sqrt(dot(moved, moved)) * float{epuck::kTicksPerSecond};
        });
        break;
      case Op::kNearest:
        spacing_.findNearest(slot.lanes.begin());
        break;
      case Op::kColliding:
        fill(slot, [&](int row) HWY_ATTR { return truth(spacing_.isColliding(row)); });
        break;
      case Op::kClustered:
        spacing_.markLargestCluster(term.number, slot.lanes.begin());
        break;
      case Op::kHighest:
      case Op::kPrevious:
      case Op::kTrip:
        fill(slot, [&, op = term.op, isFirst = swarm_->tick == 0](int row) HWY_ATTR {
          return recall(op, a->lanes[row], b->lanes[row], isFirst, slot.laneMemories[row]);
        });
        break;
      default:
        fill(slot, [&, op = term.op](int row) HWY_ATTR {
          return calculate(op, a->lanes[row], b->lanes[row], c->lanes[row]);
        });
    }
  }

  [[nodiscard]] HWY_INLINE std::span<const float> robotsOf(const Slot& slot, int episode) const {
    const int start = episode * swarm_->stride;
    return {reinterpret_cast<const float*>(&slot.lanes[0]) + start,
            static_cast<std::size_t>(swarm_->mission.robots)};
  }

  [[nodiscard]] HWY_INLINE double totalOf(const Slot& slot, int episode) const {
    const std::span<const float> values = robotsOf(slot, episode);
    return std::accumulate(values.begin(), values.end(), 0.0);
  }

  std::span<const Spot> chosenRobots(const Slot& condition, int episode) {
    chosen_.clear();
    int robot = 0;
    for (const float isChosen : robotsOf(condition, episode)) {
      const auto [row, lane] = swarm_->seatOf(episode, robot++);
      if (isChosen > 0) chosen_.emplace_back(pointAt(swarm_->rows[row].position, lane));
    }
    return chosen_;
  }

  HWY_INLINE double valueOf(Slot& slot, int episode) {
    const auto [a, b, c] = slot.operands;
    const Op op = slot.term->op;
    switch (op) {
      case Op::kNumber:
        return slot.term->number;
      case Op::kTime:
        return (swarm_->tick + 1.0) / epuck::kTicksPerSecond;
      case Op::kTotal:
        return totalOf(*a, episode);
      case Op::kLeast:
        return std::ranges::min(robotsOf(*a, episode));
      case Op::kMost:
        return std::ranges::max(robotsOf(*a, episode));
      case Op::kGap:
      case Op::kCovered:
        return slot.coverage.measure(chosenRobots(*a, episode));
      case Op::kSum:
        return slot.values[episode] + a->values[episode];
      case Op::kFinal:
        return a->values[episode];
      case Op::kHighest:
      case Op::kPrevious:
      case Op::kTrip:
        return doubles::recall(op, a->values[episode], b->values[episode], swarm_->tick == 0,
                               slot.memories[episode]);
      default:
        return doubles::calculate(op, a->values[episode], b->values[episode], c->values[episode]);
    }
  }

  const Swarm* swarm_;
  Spacing spacing_;
  std::vector<Slot> slots_;
  std::vector<Slot*> everyTick_;
  std::vector<Spot> chosen_;
};
