#include <doctest/doctest.h>

#include <set>

#include "sim/mission/read_mission.hpp"
#include "stats/moments.hpp"
#include "tests/sim/literal_tree.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

void checkSignals(const Trace& trace, std::size_t robot) {
  scalar::Perception perception;
  for (std::size_t tick = 0; tick < trace.size(); ++tick) {
    const RobotTick& ours = trace[tick][robot];
    for (const Link& link : ours.links) {
      REQUIRE(link.message.signal ==
              (tick == 0 ? 0 : trace[tick - 1].at(static_cast<std::size_t>(link.sender)).signal));
    }
    perceive(perception, ours);
    int signal = 0;
    for (const scalar::Heard& heard : ours.heard) {
      const scalar::Heard plain = perception.heard(++signal);
      REQUIRE(plain.count == heard.count);
      REQUIRE(distanceBetween(plain.pull, heard.pull) < 2e-4);
      REQUIRE(distanceBetween(plain.offsetCm, heard.offsetCm) < 0.01);
    }
    REQUIRE(signal == epuck::kAnySignal);
  }
}

void checkAgainstLiteralTree(const Trace& trace, std::size_t robot, const BehaviourTree& tree,
                             std::set<int>& signalsSent) {
  literal::TreeRobot plain(tree);
  for (const auto& tick : trace) {
    const RobotTick& ours = tick[robot];
    plain.step(ours);
    REQUIRE(plain.module == ours.module);
    REQUIRE(plain.signal == ours.signal);
    // Without fused multiply-add, the last bit may differ.
    REQUIRE(std::abs(plain.wheels.left - ours.wheels.left) < 1e-6);
    REQUIRE(std::abs(plain.wheels.right - ours.wheels.right) < 1e-6);
    signalsSent.insert(ours.signal);
  }
}

Moments scoresOf(const std::string& missionName, const std::string& tree) {
  const Mission mission = loadMission(missionName);
  const NoiseModel model = loadNoiseModel("design");
  const Controller controller = parseController(tree);
  std::vector<Episode> episodes;
  for (std::uint64_t seed = 1; seed <= 100; ++seed)
    episodes.push_back({&mission, &model, {&controller, 1}, seed});
  return Moments(FastEngine().scores(episodes));
}

/// `{}` in the tree stands for the signal that it sends.
void checkSignalsHelp(const std::string& mission, std::string_view tree) {
  const Moments talking = scoresOf(mission, fmt::format(fmt::runtime(tree), 1));
  const Moments mute = scoresOf(mission, fmt::format(fmt::runtime(tree), 0));
  INFO(mission, ": ", talking.mean(), " (sd ", talking.sd(), ") against ", mute.mean(), " (sd ",
       mute.sd(), ")");
  CHECK(talking.mean() - mute.mean() > 2 * std::max(talking.sd(), mute.sd()));
}

}  // namespace

TEST_CASE("trees on lanes decide, move and signal as a literal tree does") {
  Random random(14);
  NoiseModel model = loadNoiseModel("design");
  model.messageLoss = 0.7;
  std::set<int> signalsSent;
  for (const SimdTarget target : supportedSimdTargets()) {
    for (const int robots : {3, 20, 20, 20, 20, 20, 20, 37, 37, 70, 150}) {
      const Mission mission = randomMission(random, robots, 120);
      std::vector<Controller> controllers(robots == 150 ? 1 : static_cast<std::size_t>(robots));
      for (Controller& controller : controllers)
        controller = randomTree(random, robots == 20 ? 3 : 5);
      const Trace trace = traced(mission, model, controllers, 1, target).trace;
      for (std::size_t robot = 0; robot < trace.front().size(); ++robot) {
        const Controller& controller = controllers[robot % controllers.size()];
        INFO(toText(controller));
        checkSignals(trace, robot);
        checkAgainstLiteralTree(trace, robot, std::get<BehaviourTree>(controller), signalsSent);
      }
    }
  }
  CHECK(signalsSent == std::set{0, 1, 6});
}

TEST_CASE("a node with many children resumes among them as a literal tree does") {
  std::string text = "sequence*(";
  for (int child = 0; child < 20; ++child)
    text += "selector(gray-floor(p=0.6), exploration(rwm=9)),";
  const Controller controller = parseController(text + ")");
  const Trace trace =
      traced(changedMission("aac", {{"robots", "2"}}), loadNoiseModel("design"), {&controller, 1})
          .trace;
  std::set<int> signalsSent;
  checkAgainstLiteralTree(trace, 1, std::get<BehaviourTree>(controller), signalsSent);
}

TEST_CASE("signals clearly help on Marker Aggregation") {
  checkSignalsHelp("marker-aggregation",
                   "selector(sequence(black-floor(p=1), emit-signal(sig={})), meeting(sig=1, "
                   "dmin=5, att=5), exploration(rwm=5))");
}

TEST_CASE("signals clearly help on Stop") {
  checkSignalsHelp("stop",
                   "selector(sequence(selector(white-floor(p=0.5), receiving-signal(sig=1)), "
                   "emit-signal(sig={})), exploration(rwm=5))");
}

}  // namespace swarmsmith::test
