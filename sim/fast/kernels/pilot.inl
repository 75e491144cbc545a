// Runs the controllers of a bundle. There is one kind of pilot for each architecture.

class Pilot {
 public:
  Pilot() = default;
  Pilot(const Pilot&) = delete;
  Pilot& operator=(const Pilot&) = delete;
  virtual ~Pilot() = default;

  /// From each robot's percepts, sets its wheels, and the senses that it needs in the next tick.
  virtual void step() = 0;

  /// Adds to a robot's record what the next `step` will start from.
  virtual void annotate(Seat /*seat*/, RobotTick& /*record*/) const {}
};

inline const Controller& controllerOf(const Episode& episode, int robot) {
  return episode.controllers[episode.controllers.size() == 1 ? 0 : static_cast<std::size_t>(robot)];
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
