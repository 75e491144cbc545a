#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/mission/scatter.hpp"

namespace swarmsmith {

/// At the mission's start. It is an error if they do not fit.
std::vector<Pose> placeRobots(const Mission& mission, Random& random);

/// Why the robots do not fit, if they do not. It gives up far sooner than `placeRobots`, so that a
/// mission that passes does not fail on some later seed.
std::optional<std::string> findPlacementProblem(const Mission& mission);

}  // namespace swarmsmith
