#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interop/tracking/tracking_log.hpp"
#include "sim/replay.hpp"

namespace swarmsmith {

struct Timing {
  /// When the mission starts on the log's clock. If nothing, at the log's first fix.
  std::optional<double> startS = 0;
  /// The longest time without a fix that is bridged.
  double longestGapS = 1;
};

/// A time in which a robot was not seen, although the tracker was due to.
struct Dropout {
  std::string robot;
  /// From the mission's start.
  double fromS = 0;
  double lengthS = 0;
};

struct Resampling {
  Trajectory trajectory;
  std::vector<Dropout> dropouts;
  /// Fixes that were left out, because no robot could have been there.
  std::size_t misdetections = 0;
  /// Of all fixes.
  Rectangle extent;
  /// How long the log goes on after the mission.
  double surplusS = 0;
};

/// Where the robots are at the mission's ticks, on straight lines between their fixes. It refuses
/// long gaps, a wrong number of robots, and positions that cannot be in the arena. `origin` names
/// the log in messages.
Resampling resample(const Tracks& tracks, const Mission& mission, const Timing& timing,
                    const std::string& origin);

}  // namespace swarmsmith
