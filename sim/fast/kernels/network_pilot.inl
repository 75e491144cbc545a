// Networks on lanes. Each is run on whole rows with its weights broadcast, so neighbouring episodes
// may differ in weights and in topology alike; a row that holds two is run for both.

class NetworkPilot final : public Pilot {
 public:
  NetworkPilot(Swarm& swarm, std::span<const Episode> episodes, const Sensors& sensors)
      : swarm_(&swarm), sensors_(&sensors), starts_(swarm.rowCount + 1) {
    Array<Int> senses(swarm.rowCount);
    int activationCount = 0;
    for (const Crew& crew : formCrews(swarm, episodes)) {
      const auto& network = std::get<Network>(*crew.controller);
      const NetworkProgram& program = programs_.try_emplace(&network, network).first->second;
      const Wiring wiring = program.wiring();
      for (int index = 0; index < crew.rows; ++index) {
        const Mask isMember = Crew::inRow(crew.members, index);
        const int row = crew.firstRow + index;
        senses[row] = select(isMember, program.senses, senses[row]);
        shares_.append() = {isMember, wiring, program.inputCount, activationCount, 0};
        starts_[row + 1] = shares_.size();
        activationCount += wiring.neuronCount;
      }
      sums_.growTo(wiring.neuronCount);
    }
    activations_.growTo(activationCount);
    for (int entry = 0; entry < epuck::kGroundSensors * kGrayBins; ++entry) {
      grays_.set(entry,
                 grayReading(entry / kGrayBins, static_cast<float>(entry % kGrayBins) / kGrayBins));
    }
    swarm.askForSenses([&](int row) HWY_ATTR { return senses[row]; });
  }

  void step() override {
    for (int row = 0, count = swarm_->rowCount; row < count; ++row) {
      Wheels command = wheels(0.0F, 0.0F);
      int filledFor = 0;
      for (int index = starts_[row]; index < starts_[row + 1]; ++index) {
        Share& share = shares_[index];
        if (share.inputCount != filledFor) fillInputs(row, filledFor = share.inputCount);
        command = select(share.isMember,
                         stepNetwork(share.wiring, inputs_.begin(), share.sweeps,
                                     &activations_[share.firstActivation], sums_.begin()),
                         command);
      }
      swarm_->rows[row].wheels = command;
    }
  }

  void annotate(Seat seat, RobotTick& record) const override {
    for (int sensor = 0; sensor < epuck::kGroundSensors; ++sensor) {
      record.draws.push_back(
          laneOf(swarm_->rows[seat.row].dice.fraction(kNodeStreams + sensor), seat.lane));
    }
  }

 private:
  /// The part of a row that runs one network.
  struct Share {
    Mask isMember;
    Wiring wiring;
    int inputCount;
    int firstActivation;
    int sweeps;
  };

  [[nodiscard]] HWY_INLINE std::array<Real, epuck::kGroundSensors> graysOf(
      const Robots& robots) const {
    // The top bits of a stream are those of its fraction.
    constexpr int kShift = 32 - std::countr_zero(unsigned{kGrayBins});
    const auto gray = [&](int sensor) HWY_ATTR {
      return grays_.lookupReal({sensor * rowsFor(kGrayBins), rowsFor(kGrayBins)},
                               shiftRight<kShift>(robots.dice.upper(kNodeStreams + sensor)));
    };
    return {gray(0), gray(1), gray(2)};
  }

  HWY_INLINE void fillInputs(int row, int inputCount) {
    const Robots& robots = swarm_->rows[row];
    Real* inputs = inputs_.begin();
    if (inputCount == kVectorInputs) {
      fillVectorInputs(robots.percepts, graysOf(robots).data(), inputs);
      return;
    }
#pragma GCC unroll 8
    for (std::size_t sensor = 0; sensor < epuck::kRingSensors; ++sensor) {
      inputs[sensor] = sensors_->proximity.readings(row).reading(sensor);
      inputs[epuck::kRingSensors + sensor] = sensors_->light.readings(row).reading(sensor);
    }
    fillRingInputs(robots.percepts, graysOf(robots).data(), inputs);
  }

  Swarm* swarm_;
  const Sensors* sensors_;
  std::map<const Network*, NetworkProgram> programs_;
  List<Share> shares_;
  /// Where each row's shares start.
  Array<int> starts_;
  Table grays_;
  Array<Real> inputs_{kRingInputs};
  Array<Real> activations_;
  Array<Real> sums_;
};
