#include <doctest/doctest.h>

#include <algorithm>

#include "controllers/state_machine/interpreter.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

float distanceBetween(scalar::Vec a, scalar::Vec b) { return std::sqrt(dot(a - b, a - b)); }

/// Runs one robot's recorded readings and draws through the plain scalar text.
void checkAgainstPlainText(const Trace& trace, std::size_t robot, const StateMachine& machine) {
  scalar::Perception perception;
  scalar::MachineMemory memory{};
  for (const auto& tick : trace) {
    const RobotTick& ours = tick[robot];
    std::vector<scalar::Message> messages;
    messages.reserve(ours.links.size());
    for (const Link& link : ours.links) messages.push_back(link.message);
    const scalar::Percepts plain =
        perception.update(ours.readings, messages.data(), static_cast<int>(messages.size()));
    REQUIRE(plain.floor == ours.percepts.floor);
    REQUIRE(plain.neighbourCount == ours.percepts.neighbourCount);
    REQUIRE(distanceBetween(plain.proximity, ours.percepts.proximity) < 2e-4);
    REQUIRE(distanceBetween(plain.neighbours, ours.percepts.neighbours) < 2e-4);
    // Readings that nearly cancel magnify the rounding of their sum's direction.
    REQUIRE(distanceBetween(plain.light, ours.percepts.light) < 0.02);

    REQUIRE(memory.state == ours.state);
    const scalar::Wheels wheels =
        stepMachine(MachineInterpreter(machine), ours.percepts, ours.draws, memory);
    REQUIRE(wheels.left == ours.wheels.left);
    REQUIRE(wheels.right == ours.wheels.right);
  }
}

bool isInAny(const Mission& mission, const ZoneSet& zones, const RobotTick& robot) {
  return std::ranges::any_of(zones, [&](std::size_t zone) {
    return contains(mission.zones[zone].shape, robot.pose.position);
  });
}

double scoreByHand(const Mission& mission, const Trace& trace) {
  double score = 0;
  if (const auto* share = std::get_if<FinalShare>(&mission.objective)) {
    for (const std::size_t zone : share->zones) {
      const auto inside = std::ranges::count_if(
          trace.back(), [&](const RobotTick& robot) { return isInAny(mission, {zone}, robot); });
      score = std::max(score, static_cast<double>(inside) / mission.robots);
    }
    return score;
  }
  for (std::size_t robot = 0; robot < trace.front().size(); ++robot) {
    bool carries = false;
    for (const auto& tick : trace) {
      if (const auto* time = std::get_if<TimeInZone>(&mission.objective)) {
        score += isInAny(mission, time->zones, tick[robot]) ? 1 : 0;
        continue;
      }
      const auto& foraging = std::get<Foraging>(mission.objective);
      carries = carries || isInAny(mission, foraging.sources, tick[robot]);
      if (carries && isInAny(mission, foraging.nests, tick[robot])) {
        score += 1;
        carries = false;
      }
    }
  }
  return score;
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

TEST_CASE("scores follow from the trace, are never NaN, and do not depend on asking for it") {
  Random random(4);
  const NoiseModel model = loadNoiseModel("pseudo-reality");
  int nonzero = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    const Mission mission = randomMission(random, 1 + static_cast<int>(random.below(60)), 200);
    const Controller controller = randomMachine(random);
    const Outcome outcome = traced(mission, model, {&controller, 1}, seed);
    CHECK(outcome.score == scoreByHand(mission, outcome.trace));
    const Episode untraced{&mission, &model, {&controller, 1}, seed};
    CHECK(FastEngine().scores({&untraced, 1}).front() == outcome.score);
    nonzero += outcome.score > 0 ? 1 : 0;
  }
  CHECK(nonzero > 100);
}

}  // namespace swarmsmith::test
