// A behaviour tree with its leaves' settings worked out, for all the crews that run it.

struct TreeTables {
  struct Leaf {
    /// Most actions neither succeed nor fail, and so need no work.
    enum class Kind : std::uint8_t { kEndless, kJudged, kByFloor, kByCount, kReceiving };

    Kind kind = Kind::kEndless;
    int stream = 0;
    Action action{};
    /// By row.
    const Heard* heard = nullptr;
    /// Of a condition, in `bounds`.
    Window window;
    int lastEntry = 0;
    /// Of an exploration or an acknowledgement. The others share the first, and leave it alone.
    int memory = 0;
  };

  /// An action that can be running.
  struct Driver {
    int node;
    int id;
    std::int32_t word;
  };

  TreeTables(const BehaviourTree& tree, const Swarm& swarm, SignalReceiver& signals)
      : settings(tree.settings()),
        program(tree),
        senses(program.senses() & ~(kProximitySense | kLightSense)) {
    for (const auto& [node, number, canRun] : program.sources) {
      Leaf& leaf = leaves.emplace_back();
      leaf.stream = kNodeStreams + number;
      if (node->kind == kCondition) addCondition(node->condition, swarm.mission.robots, leaf);
      if (node->kind == kAction) addAction(*node, canRun, leaf);
      const double signal =
          node->kind == kCondition ? node->condition.signal : node->behaviour.signal;
      leaf.heard = signals.listenFor(node->behaviour.id == kEmitSignal ? epuck::kNoSignal
                                                                       : static_cast<int>(signal));
    }
  }

  ModuleSettings settings;
  TreeProgram program;
  /// Those that are needed whichever action runs.
  Senses senses;
  /// By node.
  std::vector<Leaf> leaves;
  /// The last one first, since it has the last word.
  std::vector<Driver> drivers;
  int explorations = 0;
  int memories = 1;
  /// The conditions' chances, in steps of a draw.
  Table bounds;

 private:
  void addCondition(const ConditionSpec& spec, int robots, Leaf& leaf) {
    if (spec.id == kReceivingSignal) {
      leaf.kind = Leaf::Kind::kReceiving;
      return;
    }
    const bool isByCount = (infoOf(spec).senses & kCountSense) != 0;
    const auto chanceAt = [&, condition = compile(spec, settings)](int entry) {
      return isByCount ? chanceOf(condition, epuck::kGray, entry) : chanceOf(condition, entry, 0);
    };
    leaf.kind = isByCount ? Leaf::Kind::kByCount : Leaf::Kind::kByFloor;
    leaf.lastEntry = isByCount ? std::min(robots - 1, kMostCounted) : epuck::kColours - 1;
    while (isByCount && leaf.lastEntry > 0 &&
           chanceAt(leaf.lastEntry - 1) == chanceAt(leaf.lastEntry))
      --leaf.lastEntry;
    const int first = chanceRows_ * kLanes;
    for (int entry = 0; entry <= leaf.lastEntry; ++entry)
      bounds.set(first + entry, stepsBelow(chanceAt(entry)));
    leaf.window = Window::covering(first, first + leaf.lastEntry + 1);
    chanceRows_ += leaf.window.rows;
  }

  void addAction(const TreeNode& node, bool canRun, Leaf& leaf) {
    const BehaviourSpec& spec = node.behaviour;
    leaf.action = actionOf(spec, node.successChance);
    if (!takesSuccessChance(spec) || node.successChance > 0) leaf.kind = Leaf::Kind::kJudged;
    if (!canRun) return;
    if (spec.id == kExploration || spec.id == kAcknowledgement) leaf.memory = memories++;
    drivers.insert(drivers.begin(),
                   {static_cast<int>(leaves.size()) - 1, spec.id,
                    BehaviourWord::pack(motionOf(spec, settings), infoOf(spec).senses)});
    explorations += spec.id == kExploration ? 1 : 0;
  }

  int chanceRows_ = 0;
};
