#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "sim/mission/mission.hpp"

namespace swarmsmith {

/// Places the robots one after another, in the start region, redrawing any that would
/// overlap a wall or a robot.
std::vector<Pose> placeRobots(const Mission& mission, Random& random);

/// Why the robots do not fit, if they do not. It gives up far sooner than `placeRobots`, so that a
/// mission that passes does not fail on some later seed.
std::optional<std::string> findPlacementProblem(const Mission& mission);

}  // namespace swarmsmith
