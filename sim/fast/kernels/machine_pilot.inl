// State machines on lanes. All of a bundle's machines are laid out in shared tables, so every lane
// may run a different one. Transitions are tabulated by situation: state, neighbour count, colour.

class MachineTables {
 public:
  /// Where one machine is in the tables.
  struct Span {
    int firstState;
    int endState;
    int firstSituation;
    int endSituation;
  };

  /// The fields of a word of `situations`.
  static constexpr int kSituationShift = 10;
  static_assert(kMostCounted == (1 << kSituationShift) - 1);
  /// An exit is a bound on the draw, with its target in the byte below.
  static constexpr int kBoundShift = 8;
  static constexpr int kByte = 0xFF;

  Span add(const StateMachine& machine, int robots) {
    if (machine.states.empty() || std::ssize(machine.states) > limits::kStates) {
      throw std::invalid_argument("a state machine has no states, or too many");
    }
    const MachineInterpreter interpreter(machine);
    const std::vector<Senses> senses = sensesByState(machine);
    Span span{stateCount_, 0, situationCount_, 0};
    for (int state = 0; state < std::ssize(machine.states); ++state) {
      const auto index = static_cast<std::size_t>(state);
      const int mostCounted =
          interpreter.saturatingCount(state, std::min(robots - 1, kMostCounted));
      behaviours.set(stateCount_,
                     BehaviourWord::pack(interpreter.behaviourOf(state), senses[index]));
      situations.set(stateCount_++, mostCounted | (situationCount_ - span.firstSituation)
                                                      << kSituationShift);
      for (int count = 0; count <= mostCounted; ++count) {
        for (int colour = 0; colour < epuck::kColours; ++colour) {
          addSituation(machine.states[index], interpreter.exitBounds(state, colour, count));
        }
      }
    }
    span.endState = stateCount_;
    span.endSituation = situationCount_;
    for (Table& table : exits) table.growTo(situationCount_);
    return span;
  }

  /// By state, a `BehaviourWord`.
  Table behaviours;
  /// By state: the highest count that matters, and its first situation within the machine.
  Table situations;
  /// By situation. The first table has the highest bounds; unused exits are 0.
  std::vector<Table> exits;

 private:
  void addSituation(const State& state, const ExitBounds& bounds) {
    const auto wholeBound = [&](std::size_t exit) { return stepsBelow(bounds.at(exit)); };
    std::size_t used = 0;
    for (std::size_t exit = state.transitions.size(); exit-- > 0;) {
      if (wholeBound(exit) == (exit == 0 ? 0 : wholeBound(exit - 1))) continue;
      if (used == exits.size()) exits.emplace_back();
      exits[used++].set(situationCount_,
                        wholeBound(exit) << kBoundShift | state.transitions[exit].target);
    }
    ++situationCount_;
  }

  int stateCount_ = 0;
  int situationCount_ = 0;
};

class MachinePilot final : public Pilot {
 public:
  MachinePilot(Swarm& swarm, std::span<const Episode> episodes)
      : swarm_(&swarm), rows_(swarm.rowCount) {
    std::map<const Controller*, MachineTables::Span> known;
    std::vector<MachineTables::Span> spans;
    for (int lane = 0; lane < swarm.rowCount * kLanes; ++lane) {
      // Idle lanes borrow a neighbour's machine; their wheels and senses are masked.
      const int episode = std::min(lane / swarm.stride, swarm.episodeCount - 1);
      const int robot = std::min(lane - episode * swarm.stride, swarm.mission.robots - 1);
      const Controller& controller =
          controllerOf(episodes[static_cast<std::size_t>(episode)], robot);
      const auto [entry, isNew] = known.try_emplace(&controller);
      if (isNew)
        entry->second = tables_.add(std::get<StateMachine>(controller), swarm.mission.robots);
      spans.push_back(entry->second);
      if (lane % kLanes == kLanes - 1) seat(lane / kLanes, std::exchange(spans, {}));
    }
    prepare();
  }

  // The two halves of `stepMachine`, in a loop each, so that the processor overlaps more rows.
  void step() override {
    const int rowCount = swarm_->rowCount;
    Robots* robots = swarm_->rows.begin();
    const Seats* seats = swarm_->seats.begin();
    Row* rows = rows_.begin();
    for (int index = 0; index < rowCount; ++index) {
      const Behaviour behaviour =
          rows[index].behaviour.unpack(kStandardModules.obstacle, kStandardModules.slowestInner);
      robots[index].wheels = select(
          seats[index].isTaken,
          drive(behaviour, robots[index].percepts, robots[index].dice, rows[index].memory.turn),
          wheels(0.0F, 0.0F));
    }
    for (int index = 0; index < rowCount && !tables_.exits.empty(); ++index) {
      MachineMemory& stored = rows[index].memory;
      // In registers, as in `drive`.
      MachineMemory memory{stored.state, stored.isSettled, {stored.turn.ticksLeft, 0.0F}};
      testTransitions(RowMachine{&tables_, &rows[index]}, robots[index].percepts,
                      drawsOf(robots[index]).transition, memory);
      stored.state = memory.state;
      stored.isSettled = memory.isSettled;
      stored.turn.ticksLeft = memory.turn.ticksLeft;
    }
    prepare();
  }

  void annotate(Seat seat, RobotTick& record) const override {
    const MachineDraws draws = drawsOf(swarm_->rows[seat.row]);
    record.module = laneOf(rows_[seat.row].memory.state, seat.lane);
    record.draws = {laneOf(draws.behaviour, seat.lane), laneOf(draws.transition, seat.lane)};
  }

 private:
  struct Row {
    MachineMemory memory;
    /// That of the current state.
    BehaviourWord behaviour;
    /// Where each lane's machine starts in the two windows.
    Int firstState;
    Int firstSituation;
    Window states;
    Window situations;
  };

  /// The tables as `testTransitions` asks about them.
  struct RowMachine {
    const MachineTables* tables;
    const Row* row;

    [[nodiscard]] HWY_INLINE Int nextState(Int state, const Percepts& percepts, Real draw) const {
      const Int word = tables->situations.lookup(row->states, row->firstState + state);
      const Int count = min(percepts.neighbourCount, word & kMostCounted);
      const Int situation = row->firstSituation + shiftRight<MachineTables::kSituationShift>(word) +
                            count * epuck::kColours + percepts.floor;
      // In [1, 2), a float's mantissa is its fraction.
      const Int wholeDraw = shiftRight<32 - kFractionBits>(shiftLeft<9>(bitsOf(draw + 1.0F)));
      const Int key = shiftLeft<MachineTables::kBoundShift>(wholeDraw) | MachineTables::kByte;
      for (const Table& table : tables->exits) {
        const Int exit = table.lookup(row->situations, situation);
        const Mask isBelow = key < exit;
        // Only a gather is worth the risk of a mispredicted branch.
        if (row->situations.rows > kMostPermutedRows && !any(isBelow)) break;
        state = select(isBelow, exit & MachineTables::kByte, state);
      }
      return state;
    }
  };

  HWY_INLINE static MachineDraws drawsOf(const Robots& robots) {
    return {robots.dice.fraction(kPilotStreams), robots.dice.fraction(kPilotStreams + 1)};
  }

  void seat(int index, const std::vector<MachineTables::Span>& spans) {
    using Span = MachineTables::Span;
    const Span first = std::ranges::min(spans, {}, &Span::firstState);
    const Span last = std::ranges::max(spans, {}, &Span::firstState);
    Row& row = rows_[index];
    row.states = Window::covering(first.firstState, last.endState);
    row.situations = Window::covering(first.firstSituation, last.endSituation);
    int lane = 0;
    for (const Span& span : spans) {
      setLane(row.firstState, lane, span.firstState - row.states.firstEntry());
      setLane(row.firstSituation, lane++, span.firstSituation - row.situations.firstEntry());
    }
  }

  /// Looks up the state that runs next, and asks for its senses.
  HWY_INLINE void prepare() {
    swarm_->askForSenses([&](int index) HWY_ATTR {
      Row& row = rows_[index];
      row.behaviour = {tables_.behaviours.lookup(row.states, row.firstState + row.memory.state)};
      return row.behaviour.senses(row.memory.turn);
    });
  }

  Swarm* swarm_;
  MachineTables tables_;
  Array<Row> rows_;
};
