// Episodes that run side by side in the same lanes, and the phases of their tick.

inline std::unique_ptr<Pilot> makePilot(Swarm& swarm, std::span<const Episode> episodes,
                                        Sensors& sensors) {
  const Controller& controller = episodes.front().controllers.front();
  if (std::holds_alternative<StateMachine>(controller))
    return std::make_unique<MachinePilot>(swarm, episodes);
  if (std::holds_alternative<BehaviourTree>(controller))
    return std::make_unique<TreePilot>(swarm, episodes, sensors.signals);
  if (std::holds_alternative<Network>(controller))
    return std::make_unique<NetworkPilot>(swarm, episodes, sensors);
  return std::make_unique<ConstantPilot>(swarm, episodes);
}

class Bundle {
 public:
  Bundle(std::span<const Episode> episodes, const MoverFactory& movers)
      : swarm_(episodes),
        peerSource_(swarm_),
        surroundings_(swarm_, peerSource_),
        wheelNoise_(swarm_),
        motion_(swarm_, surroundings_),
        movers_(movers ? std::make_unique<Movers>(swarm_, movers) : nullptr),
        sensors_(swarm_, surroundings_, peerSource_),
        pilot_(makePilot(swarm_, episodes, sensors_)),
        referee_(swarm_, surroundings_),
        outcomes_(episodes.size()),
        recorder_(swarm_, outcomes_) {}
  Bundle(const Bundle&) = delete;
  Bundle& operator=(const Bundle&) = delete;
  ~Bundle() = default;

  void tick() {
    rollDice();
    moveBodies();
    senseFloorAndRadio();
    if (swarm_.isTraced) recorder_.recordMessages(sensors_);
    pilot_->decide();
    senseObstaclesAndLight();
    if (swarm_.isTraced) recorder_.recordSensing(sensors_, *pilot_);
    pilot_->step();
    if (swarm_.isTraced) recorder_.recordCommands();
    referee_.observe();
    if (swarm_.isTraced) recorder_.recordScores(referee_);
    ++swarm_.tick;
  }

  std::vector<Outcome> finish() {
    int episode = 0;
    for (Outcome& outcome : outcomes_) outcome.score = referee_.score(episode++);
    return std::move(outcomes_);
  }

 private:
  HWY_INLINE void rollDice() {
    for (int row = 0; row < swarm_.rowCount; ++row) {
      swarm_.rows[row].dice = swarm_.diceAt(row, swarm_.tick);
    }
  }

  HWY_INLINE void moveBodies() {
    wheelNoise_.apply();
    if (movers_) {
      movers_->advance();
    } else {
      motion_.advance();
    }
  }

  HWY_INLINE void senseFloorAndRadio() {
    if (swarm_.uses(kGroundSense)) sensors_.ground.sense();
    if (swarm_.uses(kRadioSenses)) sensors_.radio.sense();
    if (swarm_.uses(kSignalSense)) sensors_.signals.sense(sensors_.radio);
  }

  HWY_INLINE void senseObstaclesAndLight() {
    surroundings_.update();
    if (swarm_.uses(kProximitySense)) sensors_.proximity.sense();
    if (swarm_.uses(kLightSense)) sensors_.light.sense();
  }

  Swarm swarm_;
  PeerSource peerSource_;
  Surroundings surroundings_;
  WheelNoise wheelNoise_;
  Motion motion_;
  std::unique_ptr<Movers> movers_;
  Sensors sensors_;
  std::unique_ptr<Pilot> pilot_;
  Referee referee_;
  std::vector<Outcome> outcomes_;
  Recorder recorder_;
};

inline std::vector<Outcome> runToEnd(std::span<const Episode> episodes,
                                     const MoverFactory& movers) {
  Bundle bundle(episodes, movers);
  for (int tick = 0; tick < episodes.front().mission->ticks; ++tick) bundle.tick();
  return bundle.finish();
}
