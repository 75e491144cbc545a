#pragma once

#include <vector>

#include "sim/mission/mission.hpp"

namespace swarmsmith {

/// Where the robots are at the end of each tick: by tick, then by robot.
using Trajectory = std::vector<std::vector<Point>>;

/// What the mission's objective makes of it. It must have the mission's ticks and robots.
double scoreTrajectory(const Mission& mission, const Trajectory& trajectory);

}  // namespace swarmsmith
