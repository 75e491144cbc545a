#include <doctest/doctest.h>

#include "core/builtins.hpp"
#include "interop/tracking/resampling.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

/// Two robots drive along x at 0.1 m/s, seen 30 times a second for 5 s.
Tracks straightTracks() {
  Tracks tracks;
  for (int frame = 0; frame <= 150; ++frame) {
    const double timeS = frame / 30.0 + 0.004;
    tracks["a"].push_back({timeS, {0.1 * timeS, 0}});
    tracks["b"].push_back({timeS, {0.1 * timeS, 0.5}});
  }
  return tracks;
}

Tracks unseenBetween(double fromS, double toS) {
  Tracks tracks = straightTracks();
  std::erase_if(tracks["b"], [&](const Fix& fix) { return fix.timeS > fromS && fix.timeS < toS; });
  return tracks;
}

Resampling resampled(const Tracks& tracks, const Timing& timing = {}) {
  return resample(tracks, changedMission("aac", {{"robots", "2"}, {"duration", "5"}}), timing,
                  "log");
}

}  // namespace

TEST_CASE("a simulated trajectory, scored, gives its episode's score on every mission") {
  Random random(74);
  const NoiseModel model = loadNoiseModel("design");
  for (const Builtin& builtin : builtinsOf("mission")) {
    Mission mission = loadMission(std::string(builtin.name));
    mission.ticks = 400;
    const Controller controller = randomMachine(random);
    const Outcome outcome = traced(mission, model, {&controller, 1});
    Trajectory trajectory;
    for (const std::vector<RobotTick>& tick : outcome.trace) {
      std::vector<Point>& positions = trajectory.emplace_back();
      for (const RobotTick& robot : tick) positions.push_back(robot.pose.position);
    }
    CHECK_MESSAGE(scoreTrajectory(mission, trajectory) == outcome.score, mission.name);
  }
}

TEST_CASE("a log is resampled to ticks, and short dropouts are bridged and reported") {
  CHECK(resampled(straightTracks()).dropouts.empty());
  const Resampling result = resampled(unseenBetween(2, 2.6));
  REQUIRE(result.trajectory.size() == 50);
  for (std::size_t tick = 0; tick < 50; ++tick)
    CHECK(length(result.trajectory[tick][1] - Point{0.01 * static_cast<double>(tick + 1), 0.5}) <
          1e-9);
  REQUIRE(result.dropouts.size() == 1);
  CHECK(result.dropouts[0].robot == "b");
  CHECK(result.dropouts[0].lengthS == doctest::Approx(19.0 / 30));
  CHECK(resampled(unseenBetween(-1, 0.5)).dropouts.size() == 1);
  CHECK(resampled(unseenBetween(4.5, 9)).dropouts.size() == 1);
  CHECK(resampled(unseenBetween(1, 3), {0, 2.5}).dropouts.size() == 1);
}

TEST_CASE("misread tags and placeholders are dropouts, not motion") {
  const Trajectory clean = resampled(straightTracks()).trajectory;
  Tracks tracks = straightTracks();
  std::vector<Fix>& fixes = tracks["b"];
  fixes[0].position = fixes[30].position = {0.8, -0.5};
  fixes[60].position = {-1, -1};
  for (std::size_t frame = 90; frame < 100; ++frame) fixes[frame].position = {0, 0};
  const Resampling result = resampled(tracks);
  CHECK(result.misdetections == 13);
  for (std::size_t tick = 0; tick < clean.size(); ++tick)
    CHECK(length(result.trajectory[tick][1] - clean[tick][1]) < 1e-9);
  for (std::size_t frame = 100; frame < 140; ++frame) fixes[frame].position = {0, 0};
  checkMentions(refusalOf([&] { resampled(tracks); }), "beyond its reach");
}

TEST_CASE("long gaps, a wrong number of robots and wrong units are refused") {
  const auto refusal = [](const Tracks& tracks) { return refusalOf([&] { resampled(tracks); }); };
  const auto changed = [](auto change) {
    Tracks tracks = straightTracks();
    for (auto& [name, fixes] : tracks) std::ranges::for_each(fixes, change);
    return tracks;
  };
  for (const auto& [fromS, toS] : {std::pair{1.0, 2.2}, {-1, 1.2}, {3.8, 9}})
    checkMentions(refusal(unseenBetween(fromS, toS)), R"(robot "b" is not seen for 1.2)");
  Tracks ghost = straightTracks();
  ghost["c"] = {{1, {}}};
  checkMentions(refusal(ghost), "it shows 3 robots");
  checkMentions(refusal(changed([](Fix& fix) { fix.timeS += 1.7e9; })), "--start");
  checkMentions(refusal(changed([](Fix& fix) { fix.timeS /= 2; })), "the log ends");
  checkMentions(refusal(changed([](Fix& fix) { fix.timeS *= 30; })), "--time-units");
  checkMentions(refusal(changed([](Fix& fix) { fix.position = 100 * fix.position; })),
                "outside the arena");
  checkMentions(refusal(changed([](Fix& fix) { fix.position = 0.001 * fix.position; })), "--units");
}

TEST_CASE("a log's rows may be in any order, frame and dialect") {
  const Tracks tracks = readTrackingLog(
                            "Y;Robot;X;Time\r\n300;r1;1100,5;200\r\n;r1;;150\r\n200;r1;1000;"
                            "100\r\n200;r1;1000;100\r\n",
                            "log", {{{1000, 200}, 0.001, true, toRadians(90), 0.001}})
                            .at(0)
                            .tracks;
  REQUIRE(tracks.at("r1").size() == 2);
  CHECK(tracks.at("r1")[0].timeS == doctest::Approx(0.1));
  CHECK(length(tracks.at("r1")[1].position - Point{0.1, 0.1005}) < 1e-12);

  const auto refusal = [](const char* text) {
    return refusalOf([&] { readTrackingLog(text, "log"); });
  };
  checkMentions(refusal("t,id,x,y\n0,1,0,0\n"), "the columns time, robot, x, y");
  checkMentions(refusal("time,robot,x,y\n0,1,0,0\n0,1,1,0\n"), "two positions");
  checkMentions(refusal("time,robot,x,y\n0,1,0,0\n12:01,1,1,0\n"),
                R"(log:3: found "12:01" under time)");
}

}  // namespace swarmsmith::test
