#include <doctest/doctest.h>

#include "sim/box2d/box2d_engine.hpp"
#include "tests/sim/scenes.hpp"

namespace swarmsmith::test {
namespace {

Outcome inBox2d(const Mission& mission, const NoiseModel& model,
                std::span<const Controller> controllers, std::uint64_t seed = 1) {
  const Episode episode{&mission, &model, controllers, seed, true};
  return std::move(Box2dEngine().run({&episode, 1}, {}).front());
}

/// Box2D lets bodies sink into each other a little. A centre that is always this clear of walls,
/// and moves less than twice as far, cannot pass one.
void checkNobodyPassesAWall(const Mission& mission, const Trace& trace) {
  const auto [nearestM, longestM] = wallClearanceOf(mission, trace);
  CHECK(nearestM > 0.025);
  CHECK(nearestM < epuck::kRadiusM);
  CHECK(longestM < 2 * nearestM);
}

}  // namespace

TEST_CASE("in Box2D robots move, collide and push as on ARGoS") {
  for (const auto& [name, rows] : motionScenes()) {
    const auto [mission, drivers] = stageScene(rows);
    const Trace trace = inBox2d(mission, {}, drivers).trace;
    double worstM = 0;
    for (const reference::Record& row : rows) {
      if (row.whole("tick") == 0) continue;
      const Pose ours = poseFor(row, trace);
      worstM = std::max(worstM, length(ours.position - Point{row.number("x"), row.number("y")}));
    }
    // Box2D's motors reach their speed in one step, which puts a robot 2.55 mm ahead. The queue
    // buckles, and when it does is a matter of rounding.
    CHECK_MESSAGE(worstM < (name == "queue-at-wall" ? 0.12 : 0.01), name);
  }
}

TEST_CASE("in Box2D no robot passes a wall, in random worlds or under a crowd") {
  Random random(77);
  NoiseModel wild;
  wild.wheels.level = 0.3;
  wild.wheelBias.level = 0.3;
  const Controller blind = ConstantWheels{0.12, 0.12};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    const Mission mission = randomMission(random, seed % 4 == 0 ? 120 : 30, 400);
    checkNobodyPassesAWall(
        mission, inBox2d(mission, seed % 2 == 0 ? wild : NoiseModel{}, {&blind, 1}, seed).trace);
  }
  for (const bool hasWall : {false, true}) {
    const Mission mission = crowdInAWedge(hasWall);
    checkNobodyPassesAWall(mission, inBox2d(mission, loadNoiseModel("design"), {&blind, 1}).trace);
  }
}

TEST_CASE(
    "Box2D's scores depend on neither the threads nor the batch, and are not the fast engine's") {
  Random random(78);
  const Mission mission =
      changedMission("sca", {{"duration", "15"}, {"objective.formula", "sum(total(x + y))"}});
  const NoiseModel model = loadNoiseModel("pseudo-reality");
  std::vector<Controller> controllers(24);
  std::vector<Episode> batch;
  for (Controller& controller : controllers) {
    controller = randomController(random);
    batch.push_back({&mission, &model, {&controller, 1}, batch.size()});
  }
  const Box2dEngine engine;
  const std::vector<double> scores = withThreads(1, [&] { return engine.scores(batch); });
  CHECK(withThreads(5, [&] { return engine.scores(batch); }) == scores);
  for (const Episode& episode : batch)
    CHECK(inBox2d(mission, model, episode.controllers, episode.seed).score ==
          scores.at(episode.seed));
  CHECK(FastEngine().scores(batch) != scores);
}

}  // namespace swarmsmith::test
