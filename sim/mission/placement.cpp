#include "sim/mission/placement.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace swarmsmith {

std::vector<Pose> placeRobots(const Mission& mission, Random& random) {
  if (std::optional<std::vector<Pose>> poses = tryPlacingRobots(mission, random))
    return std::move(*poses);
  throw InputError("{}: robots: {} robots do not fit in the start region", mission.name,
                   mission.robots);
}

std::optional<std::string> findPlacementProblem(const Mission& mission) {
  constexpr int kTrialDrawsPerRobot = 2000;
  constexpr int kTrials = 3;
  const auto* region = std::get_if<Scatter>(&mission.start);
  if (region == nullptr) {
    const auto overlap = findOverlap(mission, std::get<std::vector<Pose>>(mission.start));
    if (!overlap) return std::nullopt;
    return fmt::format("start.poses[{}] overlaps a robot or a wall, or is outside the arena",
                       *overlap);
  }
  Random random(0);
  std::ptrdiff_t most = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    most = std::max(most, std::ssize(scatter(mission, *region, kTrialDrawsPerRobot, random)));
    if (most == mission.robots) return std::nullopt;
    // Luck makes a difference of a few robots only.
    if (most + 10 < mission.robots) break;
  }
  return fmt::format(
      "{} robots do not fit in the start region: inside the arena and clear of walls "
      "it holds about {}; use fewer robots or a larger start",
      mission.robots, most);
}

}  // namespace swarmsmith
