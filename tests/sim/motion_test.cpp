#include <doctest/doctest.h>

#include <algorithm>

#include "sim/mission/read_mission.hpp"
#include "tests/reference/reference.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

Trace replayScene(const std::vector<reference::Record>& rows) {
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
  return traced(mission, {}, drivers).trace;
}

/// A centre that is always this clear of walls, and moves less than twice as far, cannot pass one.
void checkStaysClearOfWalls(const Mission& mission, const Trace& trace) {
  constexpr double kClearanceM = 0.0335;
  const std::vector<HalfPlane> sides = sidesOf(mission.arena.corners);
  double nearest = HUGE_VAL;
  double longest = 0;
  for (std::size_t tick = 1; tick < trace.size(); ++tick) {
    for (std::size_t robot = 0; robot < trace[tick].size(); ++robot) {
      const Point position = trace[tick][robot].pose.position;
      REQUIRE(std::isfinite(position.x + position.y));
      longest = std::max(longest, length(position - trace[tick - 1][robot].pose.position));
      for (const HalfPlane& side : sides) nearest = std::min(nearest, side.depthOf(position));
      for (const Wall& wall : mission.walls) nearest = std::min(nearest, wall.distanceTo(position));
    }
  }
  CHECK(nearest >= kClearanceM);
  CHECK(nearest < epuck::kRadiusM);
  CHECK(longest < 2 * kClearanceM);
}

}  // namespace

TEST_CASE("robots move and collide as on ARGoS") {
  std::map<std::string, std::vector<reference::Record>> scenes;
  for (const reference::Record& row :
       reference::readRecords(reference::folder() / "argos/motion.csv")) {
    scenes[row.text("scene")].push_back(row);
  }
  REQUIRE(scenes.size() == 16);
  for (const auto& [name, rows] : scenes) {
    // The model leaves out the motors' force limit, which decides these two. Two robots then push a
    // third at 2/3 of full speed, which over the scene's last 3 s loses 0.12 m.
    const bool isForceLimited = name == "two-push-one" || name == "queue-at-wall";
    const bool isFree = name == "straight" || name == "arc" || name == "spin";
    const double contactToleranceM = isForceLimited ? 0.12 : 0.007;
    const Trace trace = replayScene(rows);
    for (const reference::Record& row : rows) {
      if (row.whole("tick") == 0) continue;
      INFO(row.text("scene"), ", tick ", row.text("tick"));
      const Pose ours = trace.at(static_cast<std::size_t>(row.whole("tick") - 1))
                            .at(static_cast<std::size_t>(row.whole("robot")))
                            .pose;
      CHECK(length(ours.position - Point{row.number("x"), row.number("y")}) <=
            (isFree ? 0.0001 : contactToleranceM));
      CHECK(std::abs(std::remainder(ours.headingRad - row.number("heading"), kTurnRad)) < 0.0001);
    }
  }
}

TEST_CASE("no robot passes a wall in random worlds, at any speed or noise") {
  Random random(2);
  NoiseModel wild;
  wild.wheels.level = 1;
  wild.wheelBias.level = 1;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const Mission mission = randomMission(random, seed % 4 == 0 ? 120 : 30, 400);
    const double speed = seed % 3 == 0 ? 5 : 0.12;
    const Controller blind = ConstantWheels{speed, speed};
    checkStaysClearOfWalls(
        mission, traced(mission, seed % 2 == 0 ? wild : NoiseModel{}, {&blind, 1}, seed).trace);
  }
}

TEST_CASE("a crowd cannot push anyone through a thin wall or out of a sharp corner") {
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
  const Controller blind = ConstantWheels{0.12, 0.12};
  SUBCASE("the corner") {}
  SUBCASE("a wall") { mission.walls = {{{2, 0}, unitAt(1.4), 1, 1e-6, 0.08}}; }
  checkStaysClearOfWalls(mission, traced(mission, loadNoiseModel("design"), {&blind, 1}).trace);
}

}  // namespace swarmsmith::test
