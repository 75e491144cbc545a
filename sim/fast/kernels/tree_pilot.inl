// Behaviour trees on lanes. Which action runs never depends on proximity or light, so the trees
// decide first, and each robot then senses only what its action steers by.

class TreePilot final : public Pilot {
 public:
  TreePilot(Swarm& swarm, std::span<const Episode> episodes, SignalReceiver& signals)
      : swarm_(&swarm), intents_(swarm.rowCount), rows_(swarm.rowCount) {
    for (const Crew& crew : formCrews(swarm, episodes)) {
      const auto& tree = std::get<BehaviourTree>(*crew.controller);
      const TreeTables& tables = tables_.try_emplace(&tree, tree, swarm, signals).first->second;
      crews_.emplace_back(crew, tables, swarm, intents_);
      for (int index = 0; index < crew.rows; ++index) {
        const Mask isMember = Crew::inRow(crew.members, index);
        Row& row = rows_[crew.firstRow + index];
        row = {select(isMember, tables.senses, row.senses),
               select(isMember, tables.settings.obstacle, row.obstacle),
               select(isMember, tables.settings.slowestInner, row.slowestInner)};
      }
    }
    for (int signal = 1; swarm.isTraced && signal <= epuck::kAnySignal; ++signal) {
      traced_.push_back(signals.listenFor(signal));
    }
    swarm.askForSenses([&](int row) HWY_ATTR { return rows_[row].senses; });
  }

  void decide() override {
    for (int row = 0, count = swarm_->rowCount; row < count; ++row) {
      intents_[row].behaviour = {kStop};
      intents_[row].pull = swarm_->rows[row].percepts.neighbours;
      swarm_->signals.row(row) = epuck::kNoSignal;
    }
    for (TreeCrew& crew : crews_) crew.decide();
    swarm_->askForSenses([&](int row) HWY_ATTR {
      return rows_[row].senses | intents_[row].behaviour.senses(intents_[row].turn);
    });
  }

  void step() override {
    for (int row = 0, count = swarm_->rowCount; row < count; ++row) {
      Robots& robots = swarm_->rows[row];
      Intent& intent = intents_[row];
      const Percepts percepts{robots.percepts.proximity, robots.percepts.light, intent.pull, 0, 0};
      robots.wheels = drive(intent.behaviour.unpack(rows_[row].obstacle, rows_[row].slowestInner),
                            percepts, robots.dice, intent.turn);
    }
    for (TreeCrew& crew : crews_) crew.keepTurns();
  }

  void annotate(Seat seat, RobotTick& record) const override {
    const auto isBefore = [&](const TreeCrew& each) {
      const int pastLast =
          each.crew().firstRow * kLanes + static_cast<int>(std::bit_width(each.crew().members));
      return pastLast <= seat.row * kLanes + seat.lane;
    };
    const TreeCrew& crew = *std::ranges::partition_point(crews_, isBefore);
    const Dice dice = swarm_->rows[seat.row].dice;
    record.module = crew.driverOf(seat);
    record.draws = {laneOf(dice.fraction(kPilotStreams), seat.lane)};
    for (int node = 0; node < crew.treeSize(); ++node) {
      record.draws.push_back(laneOf(dice.fraction(kNodeStreams + node), seat.lane));
    }
    for (const Heard* rows : traced_) {
      const Heard& heard = rows[seat.row];
      record.heard.push_back({laneOf(heard.count, seat.lane), laneOf(heard.pull, seat.lane),
                              laneOf(heard.offsetCm, seat.lane)});
    }
  }

 private:
  /// What each robot's tree needs in every tick, and its module settings.
  struct Row {
    Int senses;
    Real obstacle;
    Real slowestInner;
  };

  Swarm* swarm_;
  Array<Intent> intents_;
  Array<Row> rows_;
  std::map<const BehaviourTree*, TreeTables> tables_;
  std::vector<TreeCrew> crews_;
  std::vector<const Heard*> traced_;
};
