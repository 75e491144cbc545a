#pragma once

// All that lies between a robot's devices: raw readings in, wheel speeds and a payload out.

#include "interop/epuck/onboard/inbox.hpp"
#include "interop/epuck/onboard/runner.hpp"

namespace swarmsmith {
namespace onboard {

SWARMSMITH_CONSTANT float kCmPerM = 100;
SWARMSMITH_CONSTANT float kTopSpeedCmps = 12;

struct Command {
  float leftCmps;
  float rightCmps;
  Payload payload;
  int module;
};

class Robot {
 public:
  /// It drives for `missionTicks`, and then stands still.
  Robot(const Program& program, int id, int missionTicks)
      : id_(id), ticksLeft_(missionTicks), inbox_(id), percepts_(), runner_(program) {}

  /// Call for each packet that came since the last step.
  void receive(const Packet& packet) { inbox_.add(packet); }

  /// Call once per tick. `Host` is as for `Runner`.
  template <typename Host>
  Command step(const scalar::Readings& readings, Host& host) {
    percepts_ = perception_.update(readings, inbox_.messages(), inbox_.count());
    inbox_.clear();
    if (ticksLeft_ <= 0) return rest();
    --ticksLeft_;
    const Decision decision = runner_.step(readings, percepts_, perception_, host);
    const Command command = {motorSpeed(decision.wheels.left), motorSpeed(decision.wheels.right),
                             payloadOf(id_, decision.signal), decision.module};
    return command;
  }

  /// Before the mission and after it.
  Command rest() const {
    const Command command = {0, 0, payloadOf(id_, epuck::kNoSignal), kNoModule};
    return command;
  }

  const scalar::Percepts& percepts() const { return percepts_; }
  const Runner& runner() const { return runner_; }

 private:
  /// A faulty reading that is not a number stops the wheel.
  static float motorSpeed(float speedMps) {
    const float speed = kCmPerM * speedMps;
    if (speed > 0) return scalar::min(speed, kTopSpeedCmps);
    return speed < 0 ? scalar::max(speed, -kTopSpeedCmps) : 0;
  }

  int id_;
  int ticksLeft_;
  Inbox inbox_;
  scalar::Perception perception_;
  scalar::Percepts percepts_;
  Runner runner_;
};

/// A base for hosts that keep no record of what ran.
struct Unobserved {
  static void tookExit(int /*exit*/) {}
  static void ticked(int /*node*/, bool /*succeeds*/, bool /*fails*/) {}
};

}  // namespace onboard
}  // namespace swarmsmith
