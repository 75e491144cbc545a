#include <doctest/doctest.h>

#include "tests/sim/scenes.hpp"

namespace swarmsmith::test {
namespace {

/// A centre that is always this clear of walls, and moves less than twice as far, cannot pass one.
void checkStaysClearOfWalls(const Mission& mission, const Trace& trace) {
  constexpr double kClearanceM = 0.0335;
  const auto [nearest, longest] = wallClearanceOf(mission, trace);
  CHECK(nearest >= kClearanceM);
  CHECK(nearest < epuck::kRadiusM);
  CHECK(longest < 2 * kClearanceM);
}

}  // namespace

TEST_CASE("robots move and collide as on ARGoS") {
  for (const auto& [name, rows] : motionScenes()) {
    // The model leaves out the motors' force limit, which decides these two. Two robots then push a
    // third at 2/3 of full speed, which over the scene's last 3 s loses 0.12 m.
    const bool isForceLimited = name == "two-push-one" || name == "queue-at-wall";
    const bool isFree = name == "straight" || name == "arc" || name == "spin";
    const double contactToleranceM = isForceLimited ? 0.12 : 0.007;
    const auto [mission, drivers] = stageScene(rows);
    const Trace trace = traced(mission, {}, drivers).trace;
    for (const reference::Record& row : rows) {
      if (row.whole("tick") == 0) continue;
      INFO(row.text("scene"), ", tick ", row.text("tick"));
      const Pose ours = poseFor(row, trace);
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
  const Controller blind = ConstantWheels{0.12, 0.12};
  for (const bool hasWall : {false, true}) {
    const Mission mission = crowdInAWedge(hasWall);
    checkStaysClearOfWalls(mission, traced(mission, loadNoiseModel("design"), {&blind, 1}).trace);
  }
}

}  // namespace swarmsmith::test
