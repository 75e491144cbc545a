// Runs the controllers of a bundle. There is one kind of pilot for each architecture.

class Pilot {
 public:
  Pilot() = default;
  Pilot(const Pilot&) = delete;
  Pilot& operator=(const Pilot&) = delete;
  virtual ~Pilot() = default;

  /// Called once the ground and the radio are sensed. A pilot that only now learns what each robot
  /// will do can still ask for proximity and light in this tick.
  virtual void decide() {}

  /// From each robot's percepts, sets its wheels, and the senses that it needs in the next tick.
  virtual void step() = 0;

  /// Adds to a robot's record what the next `step` will start from.
  virtual void annotate(Seat /*seat*/, RobotTick& /*record*/) const {}
};

HWY_INLINE scalar::Vec laneOf(const Vec& lanes, int lane) {
  return scalar::vec(laneOf(lanes.x, lane), laneOf(lanes.y, lane));
}

inline const Controller& controllerOf(const Episode& episode, int robot) {
  return episode.controllers[episode.controllers.size() == 1 ? 0 : static_cast<std::size_t>(robot)];
}

/// Conditions are tabulated up to this many neighbours.
inline constexpr int kMostCounted = 1023;

/// A behaviour's id, senses and parameter, in one lookup.
struct BehaviourWord {
  Int bits;

  static std::int32_t pack(const scalar::Behaviour& behaviour, Senses senses) {
    return pairBits(behaviour.id | senses << 8, static_cast<int>(behaviour.parameter));
  }

  [[nodiscard]] HWY_INLINE Behaviour unpack(Real obstacle, Real slowestInner) const {
    return {bits & 0xFF, toReal(shiftRight<16>(bits)), obstacle, slowestInner};
  }

  /// Exploration is blind while it turns.
  [[nodiscard]] HWY_INLINE Int senses(const Turn& turn) const {
    const Mask isTurning = (bits & 0xFF) == kExploration && turn.ticksLeft > 0.0F;
    return shiftRight<8>(bits) & select(isTurning, kAllSenses & ~kProximitySense, kAllSenses);
  }
};

HWY_INLINE Wheels drive(const Behaviour& behaviour, const Percepts& percepts, Dice dice,
                        Turn& stored) {
  // In registers: g++ would update it in place with masked stores, which stall later loads.
  Turn turn{stored.ticksLeft, stored.rightMps};
  const Wheels command = runBehaviour(behaviour, percepts, dice.fraction(kPilotStreams), turn);
  stored.ticksLeft = turn.ticksLeft;
  stored.rightMps = turn.rightMps;
  return command;
}

/// A bit for each of 64 lanes.
using LaneSet = std::uint64_t;

/// Robots that run the same controller, and sit within 64 lanes.
struct Crew {
  const Controller* controller;
  int firstRow;
  int rows;
  /// From the first lane of `firstRow`.
  LaneSet members;

  /// The part of a set that lies in the crew's `index`-th row.
  HWY_INLINE static Mask inRow(LaneSet set, int index) { return maskOf(set >> index * kLanes); }

  /// The lanes where `test(index)` holds, for each of the crew's rows.
  template <typename Test>
  [[nodiscard]] HWY_INLINE LaneSet collect(Test test) const {
    LaneSet set = 0;
    for (int index = rows - 1; index >= 0; --index) set = set << kLanes | bitsOf(test(index));
    return set;
  }
};

inline std::vector<Crew> formCrews(const Swarm& swarm, std::span<const Episode> episodes) {
  std::vector<Crew> crews;
  int index = 0;
  for (const Episode& episode : episodes) {
    for (int robot = 0; robot < swarm.mission.robots; ++robot) {
      const Controller* controller = &controllerOf(episode, robot);
      const auto [row, lane] = swarm.seatOf(index, robot);
      if (crews.empty() || crews.back().controller != controller ||
          (row - crews.back().firstRow) * kLanes >= kWordBits) {
        crews.push_back({controller, row, 0, 0});
      }
      Crew& crew = crews.back();
      crew.rows = row - crew.firstRow + 1;
      crew.members |= LaneSet{1} << ((row - crew.firstRow) * kLanes + lane);
    }
    ++index;
  }
  return crews;
}

class ConstantPilot final : public Pilot {
 public:
  ConstantPilot(Swarm& swarm, std::span<const Episode> episodes)
      : swarm_(&swarm), commands_(swarm.rowCount) {
    int index = 0;
    for (const Episode& episode : episodes) {
      for (int robot = 0; robot < swarm.mission.robots; ++robot) {
        const auto& command = std::get<ConstantWheels>(controllerOf(episode, robot));
        const auto [row, lane] = swarm.seatOf(index, robot);
        setLane(commands_[row].left, lane, static_cast<float>(command.leftMps));
        setLane(commands_[row].right, lane, static_cast<float>(command.rightMps));
      }
      ++index;
    }
  }

  void step() override {
    for (int row = 0; row < swarm_->rowCount; ++row) swarm_->rows[row].wheels = commands_[row];
  }

 private:
  Swarm* swarm_;
  Array<Wheels> commands_;
};
