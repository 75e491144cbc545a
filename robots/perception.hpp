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
  int signal;
};

class Perception {
 public:
  Perception() : tick_(0), black_(), white_(), inboxes_() {}

  /// Call once per tick.
  Percepts update(const Readings& readings, const Message* messages, int messageCount) {
    Percepts percepts;
    percepts.proximity = shortenedToOne(ringSum(readings.proximity));
    percepts.light = lightDirection(readings.light);
    percepts.floor = filterFloor(readings.ground);
    receive(messages, messageCount);
    percepts.neighbours = heard(kEveryMessage).pull;
    percepts.neighbourCount = messageCount;
    tick_ = (tick_ + 1) % (epuck::kGroundTicks * epuck::kMessageTicks);
    return percepts;
  }

  /// Over the recent ticks. Old bearings stay as they were received, although the robot has turned
  /// since.
  Heard heard(int signal) const {
    Heard sum = Heard();
    for (int past = 0; past < epuck::kMessageTicks; ++past) add(inboxes_[past][signal], sum);
    return sum;
  }

 private:
  /// Nobody listens for the lack of a signal, which frees its place.
  static const int kEveryMessage = epuck::kNoSignal;

  static void add(const Heard& part, Heard& sum) {
    sum.count += part.count;
    sum.pull = sum.pull + part.pull;
    sum.offsetCm = sum.offsetCm + part.offsetCm;
  }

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

  void receive(const Message* messages, int messageCount) {
    Heard* inbox = inboxes_[tick_ % epuck::kMessageTicks];
    for (int signal = 0; signal <= epuck::kAnySignal; ++signal) inbox[signal] = Heard();
    for (int i = 0; i < messageCount; ++i) {
      const Message& message = messages[i];
      const Vec bearing = vec(cosf(message.bearingRad), sinf(message.bearingRad));
      const float weight = 1 / max(1 + message.rangeCm, 1 / epuck::kHeaviestMessage);
      const Heard one = {1, weight * bearing, message.rangeCm * bearing};
      for (int signal = 0; signal <= epuck::kAnySignal; ++signal) {
        if (signal == kEveryMessage || matches(signal, message.signal)) add(one, inbox[signal]);
      }
    }
  }

  int tick_;
  int black_[epuck::kGroundTicks];
  int white_[epuck::kGroundTicks];
  Heard inboxes_[epuck::kMessageTicks][epuck::kAnySignal + 1];
};

}  // namespace scalar
}  // namespace swarmsmith
