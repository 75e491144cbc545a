#include <doctest/doctest.h>

#include <algorithm>

#include "sim/mission/read_mission.hpp"
#include "tests/reference/reference.hpp"
#include "tests/sim/literal_sensors.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

// The resolution that docs/model.md states for the built-in missions.
constexpr double kProximityResolution = 0.002;
constexpr double kLightResolution = 0.0002;
constexpr double kRangeResolutionCm = 0.015;

using Scenes = std::map<int, std::vector<reference::Record>>;

Scenes readScenes(const std::string& file) {
  Scenes scenes;
  for (const reference::Record& record :
       reference::readRecords(reference::folder() / "argos" / file)) {
    scenes[record.whole("scene")].push_back(record);
  }
  return scenes;
}

std::vector<RobotTick> senseScene(const std::vector<reference::Record>& robots, SimdTarget target) {
  Mission mission = loadMission(robots.front().text("mission"));
  std::vector<Pose> poses;
  poses.reserve(robots.size());
  for (const reference::Record& robot : robots) {
    poses.push_back({{robot.number("x"), robot.number("y")}, robot.number("heading")});
  }
  mission.start = poses;
  mission.ticks = 1;
  const Controller still = ConstantWheels{};
  return traced(mission, {}, {&still, 1}, 1, target).trace.front();
}

const Link* findLink(const std::vector<Link>& links, int sender) {
  const auto found = std::ranges::find(links, sender, &Link::sender);
  return found == links.end() ? nullptr : &*found;
}

/// A range error of `errorCm` sideways is what the bearing may be off by.
void checkMessage(const scalar::Message& ours, double rangeCm, double bearingRad, double errorCm) {
  CHECK(std::abs(ours.rangeCm - rangeCm) <= errorCm);
  CHECK(std::abs(std::remainder(ours.bearingRad - bearingRad, kTurnRad)) <=
        errorCm / (rangeCm + 7));
}

/// The engine's readings must lie among those of worlds whose bodies differ by its resolution.
void checkAgainstLiteral(const Mission& mission, const std::vector<RobotTick>& tick,
                         std::size_t robot) {
  constexpr double kNearErrorM = 0.00006;
  constexpr double kFarErrorM = 0.0006;
  const std::vector<Pose> poses = posesOf(tick);
  const auto senseWith = [&](double swellM) {
    return literal::sense(mission, poses, robot, swellM);
  };
  const literal::Sensed exact = senseWith(0);
  const scalar::Readings smaller = senseWith(-kNearErrorM).readings;
  const scalar::Readings larger = senseWith(kNearErrorM).readings;
  const literal::Sensed open = senseWith(-kFarErrorM);
  const literal::Sensed crowded = senseWith(kFarErrorM);

  const RobotTick& ours = tick[robot];
  for (int sensor = 0; sensor < epuck::kRingSensors; ++sensor) {
    const auto [low, high] = std::minmax(
        {smaller.proximity[sensor], exact.readings.proximity[sensor], larger.proximity[sensor]});
    REQUIRE(ours.readings.proximity[sensor] >= low - kProximityResolution);
    REQUIRE(ours.readings.proximity[sensor] <= high + kProximityResolution);
    REQUIRE(ours.readings.light[sensor] >= crowded.readings.light[sensor] - 3 * kLightResolution);
    REQUIRE(ours.readings.light[sensor] <= open.readings.light[sensor] + 3 * kLightResolution);
  }
  REQUIRE(std::ranges::equal(ours.readings.ground, exact.readings.ground));
  for (const Link& link : crowded.links) REQUIRE(findLink(ours.links, link.sender) != nullptr);
  for (const Link& link : ours.links) {
    const Link* expected = findLink(open.links, link.sender);
    REQUIRE(expected != nullptr);
    checkMessage(link.message, expected->message.rangeCm, expected->message.bearingRad,
                 100 * kFarErrorM);
  }
}

}  // namespace

TEST_CASE("noise-free readings are those of ARGoS") {
  const Scenes scenes = readScenes("sensors.csv");
  REQUIRE(scenes.size() == 8);
  for (const SimdTarget target : supportedSimdTargets()) {
    for (const auto& [scene, robots] : scenes) {
      const std::vector<RobotTick> sensed = senseScene(robots, target);
      for (std::size_t robot = 0; robot < robots.size(); ++robot) {
        const reference::Record& argos = robots[robot];
        const scalar::Readings& ours = sensed[robot].readings;
        INFO("scene ", argos.text("scene"), ", robot ", robot);
        for (int sensor = 0; sensor < epuck::kRingSensors; ++sensor) {
          const std::string number = std::to_string(sensor);
          CHECK(std::abs(ours.proximity[sensor] - argos.number("prox" + number)) <=
                kProximityResolution);
          CHECK(std::abs(ours.light[sensor] - argos.number("light" + number)) <= kLightResolution);
        }
        CHECK(std::abs(ours.ground[0] - argos.number("ground_left")) < 1e-6);
        CHECK(std::abs(ours.ground[1] - argos.number("ground_center")) < 1e-6);
        CHECK(std::abs(ours.ground[2] - argos.number("ground_right")) < 1e-6);
      }
    }
  }
}

TEST_CASE("radio links are those of ARGoS") {
  const Scenes links = readScenes("links.csv");
  for (const SimdTarget target : supportedSimdTargets()) {
    for (const auto& [scene, robots] : readScenes("sensors.csv")) {
      const std::vector<RobotTick> sensed = senseScene(robots, target);
      std::size_t count = 0;
      for (const RobotTick& robot : sensed) count += robot.links.size();
      CHECK(count == links.at(scene).size());
      for (const reference::Record& argos : links.at(scene)) {
        INFO("scene ", argos.text("scene"), ": ", argos.text("sender"), " to ",
             argos.text("receiver"));
        const auto receiver = static_cast<std::size_t>(argos.whole("receiver"));
        const Link* ours = findLink(sensed.at(receiver).links, argos.whole("sender"));
        REQUIRE(ours != nullptr);
        checkMessage(ours->message, argos.number("range_cm"), argos.number("bearing"),
                     kRangeResolutionCm);
      }
    }
  }
}

TEST_CASE(
    "in random worlds, with and without the grid, the sensors agree with literal ray casting") {
  Random random(1);
  const std::vector<SimdTarget> targets = supportedSimdTargets();
  const std::array crowders{parseController("--nstates 1 --s0 4 --att0 5"),
                            parseController("--nstates 1 --s0 2"),
                            Controller(ConstantWheels{0.12, 0.11})};
  for (std::size_t round = 0; round < 6; ++round) {
    for (const int robots : {1, 3, 9, 20, 31, 48, 49, 130}) {
      INFO("round ", round, ", robots ", robots);
      const Mission mission = randomMission(random, robots, 300);
      const Controller& controller = crowders.at(random.below(crowders.size()));
      const Trace trace =
          traced(mission, {}, {&controller, 1}, round, targets[round % targets.size()]).trace;
      for (std::size_t tick = 0; tick < trace.size(); ++tick) {
        CAPTURE(tick);
        checkAgainstLiteral(mission, trace[tick], random.below(trace[tick].size()));
      }
    }
  }
}

}  // namespace swarmsmith::test
