#include <doctest/doctest.h>

#include <algorithm>

#include "interop/epuck/onboard/robot.hpp"
#include "interop/epuck/program_tables.hpp"
#include "sim/objective/parse_formula.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

struct TracedDraws : onboard::Unobserved {
  const RobotTick* tick;

  [[nodiscard]] float draw(int purpose) const {
    return tick->draws.at(static_cast<std::size_t>(purpose));
  }
};

/// Runs one robot's recorded readings and draws through the plain scalar text.
void checkAgainstPlainText(const Trace& trace, std::size_t robot, const StateMachine& machine) {
  scalar::Perception perception;
  const ProgramTables tables(machine);
  onboard::MachineRunner runner;
  for (const auto& tick : trace) {
    const RobotTick& ours = tick[robot];
    const scalar::Percepts plain = perceive(perception, ours);
    REQUIRE(plain.floor == ours.percepts.floor);
    REQUIRE(plain.neighbourCount == ours.percepts.neighbourCount);
    REQUIRE(distanceBetween(plain.proximity, ours.percepts.proximity) < 2e-4);
    REQUIRE(distanceBetween(plain.neighbours, ours.percepts.neighbours) < 2e-4);
    // Readings that nearly cancel magnify the rounding of their sum's direction.
    REQUIRE(distanceBetween(plain.light, ours.percepts.light) < 0.02);

    const TracedDraws draws{{}, &ours};
    const auto [wheels, signal, module] = runner.step(tables.program(), ours.percepts, draws);
    REQUIRE(module == ours.module);
    REQUIRE(wheels.left == ours.wheels.left);
    REQUIRE(wheels.right == ours.wheels.right);
  }
}

}  // namespace

TEST_CASE("the lanes perceive and decide as the plain text does, each robot with its own machine") {
  Random random(3);
  NoiseModel model = loadNoiseModel("design");
  model.messageLoss = 0.4;
  model.messageRangeM.level = 0.01;
  for (const SimdTarget target : supportedSimdTargets()) {
    // Without fused multiply-add, the last bit of a wheel's speed may differ.
    if (target == SimdTarget::kSse4) continue;
    for (const int robots : {5, 20, 20, 37, 70}) {
      const Mission mission = randomMission(random, robots, 250);
      std::vector<Controller> controllers;
      controllers.reserve(static_cast<std::size_t>(robots));
      for (int robot = 0; robot < robots; ++robot) {
        controllers.emplace_back(robots == 37 ? randomMachine(random, 20, 16)
                                              : randomMachine(random));
      }
      const Trace trace = traced(mission, model, controllers, 1, target).trace;
      for (std::size_t robot = 0; robot < controllers.size(); ++robot) {
        checkAgainstPlainText(trace, robot, std::get<StateMachine>(controllers[robot]));
      }
    }
  }
}

TEST_CASE("asking for a trace, which turns every sense on, changes no score") {
  Random random(4);
  const NoiseModel model = loadNoiseModel("pseudo-reality");
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Mission mission = randomMission(random, 1 + static_cast<int>(random.below(60)), 100);
    mission.objective = parseFormula({"sum(total(x + y))"}, mission);
    const Controller controller = randomController(random);
    INFO(toText(controller));
    const Episode untraced{&mission, &model, {&controller, 1}, seed};
    CHECK(FastEngine().scores({&untraced, 1}).front() ==
          traced(mission, model, {&controller, 1}, seed).score);
  }
}

}  // namespace swarmsmith::test
