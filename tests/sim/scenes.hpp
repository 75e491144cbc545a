#pragma once

#include <map>

#include "tests/reference/reference.hpp"
#include "tests/support/worlds.hpp"

// For the tests of each engine's motion.

namespace swarmsmith::test {

/// By name, the poses that ARGoS gave in each tick under constant wheel speeds.
std::map<std::string, std::vector<reference::Record>> motionScenes();

/// Its mission, and a controller for each robot.
std::pair<Mission, std::vector<Controller>> stageScene(const std::vector<reference::Record>& rows);

/// Ours, in the tick and of the robot that the row is for.
Pose poseFor(const reference::Record& row, const Trace& trace);

/// 280 robots that face a sharp corner, perhaps behind a very thin wall.
Mission crowdInAWedge(bool hasWall);

struct WallClearance {
  /// Of any centre from any wall.
  double nearestM = HUGE_VAL;
  /// Of any move in one tick.
  double longestM = 0;
};

WallClearance wallClearanceOf(const Mission& mission, const Trace& trace);

}  // namespace swarmsmith::test
