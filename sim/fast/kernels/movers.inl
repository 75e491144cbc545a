// Has each episode's bodies moved by a `Mover`.

class Movers {
 public:
  Movers(Swarm& swarm, const MoverFactory& factory)
      : swarm_(&swarm),
        wheels_(static_cast<std::size_t>(swarm.mission.robots)),
        poses_(wheels_.size()) {
    for (int episode = 0; episode < swarm.episodeCount; ++episode) {
      int robot = 0;
      for (Pose& pose : poses_) pose = swarm.poseAt(swarm.seatOf(episode, robot++));
      movers_.push_back(factory(swarm.mission, poses_));
    }
  }

  HWY_NOINLINE void advance() {
    int episode = 0;
    for (const std::unique_ptr<Mover>& mover : movers_) {
      int robot = 0;
      for (scalar::Wheels& speeds : wheels_)
        speeds = swarm_->wheelsAt(swarm_->seatOf(episode, robot++));
      mover->advance(wheels_, poses_);
      swarm_->setPoses(episode++, poses_);
    }
    swarm_->wrapHeadings();
  }

 private:
  Swarm* swarm_;
  std::vector<scalar::Wheels> wheels_;
  std::vector<Pose> poses_;
  std::vector<std::unique_ptr<Mover>> movers_;
};
