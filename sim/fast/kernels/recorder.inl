// Copies a tick out of the lanes into each episode's trace.

class Recorder {
 public:
  Recorder(const Swarm& swarm, std::vector<Outcome>& outcomes)
      : swarm_(&swarm), outcomes_(&outcomes) {}

  /// Starts a tick's record. Call before the pilot replaces the signals that the messages carry.
  HWY_NOINLINE void recordMessages(const Sensors& sensors) {
    for (Outcome& outcome : *outcomes_) {
      outcome.trace.emplace_back(static_cast<std::size_t>(swarm_->mission.robots));
    }
    for (const Radio::Message& message : sensors.radio.messages())
      recordLinks(message, sensors.signals.signalOf(message));
  }

  /// Call between sensing and the pilot's step.
  HWY_NOINLINE void recordSensing(const Sensors& sensors, const Pilot& pilot) {
    forEachRobot([&](Seat seat, RobotTick& record) HWY_ATTR {
      const Robots& robots = swarm_->rows[seat.row];
      record.pose = swarm_->poseAt(seat);
      record.readings = readingsAt(sensors, seat);
      record.percepts = perceptsAt(robots.percepts, seat.lane);
      pilot.annotate(seat, record);
    });
  }

  HWY_NOINLINE void recordCommands() {
    forEachRobot([&](Seat seat, RobotTick& record) HWY_ATTR {
      record.wheels = swarm_->wheelsAt(seat);
      record.signal = laneOf(swarm_->signals.row(seat.row), seat.lane);
    });
  }

  HWY_NOINLINE void recordScores(const Referee& referee) {
    int episode = 0;
    for (Outcome& outcome : *outcomes_) outcome.runningScores.push_back(referee.score(episode++));
  }

 private:
  RobotTick& recordOf(int episode, int robot) {
    return outcomes_->at(static_cast<std::size_t>(episode))
        .trace.back()
        .at(static_cast<std::size_t>(robot));
  }

  template <typename Record>
  void forEachRobot(Record record) {
    for (int episode = 0; episode < swarm_->episodeCount; ++episode) {
      for (int robot = 0; robot < swarm_->mission.robots; ++robot) {
        record(swarm_->seatOf(episode, robot), recordOf(episode, robot));
      }
    }
  }

  static scalar::Readings readingsAt(const Sensors& sensors, Seat seat) {
    scalar::Readings readings{};
    for (std::size_t sensor = 0; sensor < epuck::kRingSensors; ++sensor) {
      readings.proximity[sensor] =
          laneOf(sensors.proximity.readings(seat.row).reading(sensor), seat.lane);
      readings.light[sensor] = laneOf(sensors.light.readings(seat.row).reading(sensor), seat.lane);
    }
    for (std::size_t sensor = 0; sensor < epuck::kGroundSensors; ++sensor) {
      readings.ground[sensor] = laneOf(sensors.ground.reading(seat.row, sensor), seat.lane);
    }
    return readings;
  }

  static scalar::Percepts perceptsAt(const Percepts& percepts, int lane) {
    return {laneOf(percepts.proximity, lane), laneOf(percepts.light, lane),
            laneOf(percepts.neighbours, lane), laneOf(percepts.neighbourCount, lane),
            laneOf(percepts.floor, lane)};
  }

  void recordLinks(const Radio::Message& message, Int signals) {
    const Int senders = message.sender - swarm_->seats[message.row].episodeStart;
    for (int lane = 0; lane < kLanes; ++lane) {
      if (!isSet(message.arrives, lane)) continue;
      const int receiver = message.row * kLanes + lane;
      const Point bearing = pointAt(message.bearing, lane);
      recordOf(receiver / swarm_->stride, receiver % swarm_->stride)
          .links.push_back(
              {laneOf(senders, lane),
               {laneOf(message.rangeCm, lane), static_cast<float>(std::atan2(bearing.y, bearing.x)),
                laneOf(signals, lane)}});
    }
  }

  const Swarm* swarm_;
  std::vector<Outcome>* outcomes_;
};
