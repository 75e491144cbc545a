#include "tests/sim/scenes.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "sim/mission/read_mission.hpp"

namespace swarmsmith::test {

std::map<std::string, std::vector<reference::Record>> motionScenes() {
  std::map<std::string, std::vector<reference::Record>> scenes;
  for (const reference::Record& row :
       reference::readRecords(reference::folder() / "argos/motion.csv"))
    scenes[row.text("scene")].push_back(row);
  REQUIRE(scenes.size() == 16);
  return scenes;
}

std::pair<Mission, std::vector<Controller>> stageScene(const std::vector<reference::Record>& rows) {
  std::vector<Pose> poses;
  std::vector<Controller> drivers;
  for (const reference::Record& row : rows) {
    if (row.whole("tick") != 0) continue;
    poses.push_back({{row.number("x"), row.number("y")}, row.number("heading")});
    drivers.emplace_back(ConstantWheels{row.number("left"), row.number("right")});
  }
  Mission mission = loadMission("aggregation");
  mission.robots = static_cast<int>(poses.size());
  mission.start = poses;
  mission.ticks = rows.back().whole("tick");
  return {mission, drivers};
}

Pose poseFor(const reference::Record& row, const Trace& trace) {
  return trace.at(static_cast<std::size_t>(row.whole("tick") - 1))
      .at(static_cast<std::size_t>(row.whole("robot")))
      .pose;
}

Mission crowdInAWedge(bool hasWall) {
  Mission mission = loadMission("aggregation");
  mission.arena.corners = {{0, 0}, {6, -0.9}, {6, 0.9}};
  std::vector<Pose> column;
  for (int rank = 0; rank < 40; ++rank) {
    for (int file = -3; file <= 3; ++file)
      column.push_back({{2.5 + 0.075 * rank, 0.075 * file}, kTurnRad / 2});
  }
  mission.start = column;
  mission.robots = static_cast<int>(column.size());
  mission.ticks = 600;
  if (hasWall) mission.walls = {{{2, 0}, unitAt(1.4), 1, 1e-6, 0.08}};
  return mission;
}

WallClearance wallClearanceOf(const Mission& mission, const Trace& trace) {
  const std::vector<HalfPlane> sides = sidesOf(mission.arena.corners);
  WallClearance clearance;
  auto& [nearest, longest] = clearance;
  for (std::size_t tick = 1; tick < trace.size(); ++tick) {
    for (std::size_t robot = 0; robot < trace[tick].size(); ++robot) {
      const Point position = trace[tick][robot].pose.position;
      REQUIRE(std::isfinite(position.x + position.y));
      longest = std::max(longest, length(position - trace[tick - 1][robot].pose.position));
      for (const HalfPlane& side : sides) nearest = std::min(nearest, side.depthOf(position));
      for (const Wall& wall : mission.walls) nearest = std::min(nearest, wall.distanceTo(position));
    }
  }
  return clearance;
}

}  // namespace swarmsmith::test
