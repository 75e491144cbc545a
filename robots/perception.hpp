#pragma once

// Turns one robot's raw readings into percepts, as plainly as possible. It is the definition that
// the engine's shortcuts are tested against. C++98 without a heap, so that it builds for the
// robots.

#include "core/numbers/scalar.hpp"
#include "robots/epuck.hpp"

namespace swarmsmith {
namespace scalar {

#include "robots/percepts.inl"

/// Each in [0, 1].
struct Readings {
  float proximity[epuck::kRingSensors];
  float light[epuck::kRingSensors];
  float ground[epuck::kGroundSensors];
};

struct Message {
  /// Between the two robots' rims.
  float rangeCm;
  float bearingRad;
};

class Perception {
 public:
  Perception() : tick_(0), black_(), white_(), pull_() {}

  /// Call once per tick.
  Percepts update(const Readings& readings, const Message* messages, int messageCount) {
    Percepts percepts;
    percepts.proximity = shortenedToOne(ringSum(readings.proximity));
    percepts.light = lightDirection(readings.light);
    percepts.floor = filterFloor(readings.ground);
    percepts.neighbours = recentPull(messages, messageCount);
    percepts.neighbourCount = messageCount;
    tick_ = (tick_ + 1) % (epuck::kGroundTicks * epuck::kMessageTicks);
    return percepts;
  }

 private:
  static Vec ringSum(const float* ring) {
    Vec sum = vec(0, 0);
    for (int i = 0; i < epuck::kRingSensors; ++i) {
      sum = mulAdd(ring[i], vec(epuck::kNominalCos[i], epuck::kNominalSin[i]), sum);
    }
    return sum;
  }

  static Vec lightDirection(const float* ring) {
    for (int i = 0; i < epuck::kRingSensors; ++i) {
      if (ring[i] > epuck::kLightThreshold) return unit(ringSum(ring));
    }
    return vec(0, 0);
  }

  int filterFloor(const float* ground) {
    const int now = tick_ % epuck::kGroundTicks;
    black_[now] = 0;
    white_[now] = 0;
    for (int i = 0; i < epuck::kGroundSensors; ++i) {
      if (ground[i] < epuck::kBlackBelow) ++black_[now];
      if (ground[i] > epuck::kWhiteAbove) ++white_[now];
    }
    int black = 0;
    int white = 0;
    for (int past = 0; past < epuck::kGroundTicks; ++past) {
      black += black_[past];
      white += white_[past];
    }
    if (black > epuck::kGroundVotes) return epuck::kBlack;
    return white > epuck::kGroundVotes ? epuck::kWhite : epuck::kGray;
  }

  // Old bearings stay as they were received, although the robot has turned since.
  Vec recentPull(const Message* messages, int messageCount) {
    Vec& now = pull_[tick_ % epuck::kMessageTicks];
    now = vec(0, 0);
    for (int i = 0; i < messageCount; ++i) {
      const float weight = 1 / max(1 + messages[i].rangeCm, 1 / epuck::kHeaviestMessage);
      now = mulAdd(weight, vec(cosf(messages[i].bearingRad), sinf(messages[i].bearingRad)), now);
    }
    Vec sum = vec(0, 0);
    for (int past = 0; past < epuck::kMessageTicks; ++past) sum = sum + pull_[past];
    return sum;
  }

  int tick_;
  int black_[epuck::kGroundTicks];
  int white_[epuck::kGroundTicks];
  Vec pull_[epuck::kMessageTicks];
};

}  // namespace scalar
}  // namespace swarmsmith
