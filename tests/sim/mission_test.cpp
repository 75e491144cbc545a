#include <doctest/doctest.h>

#include "core/builtins.hpp"
#include "sim/mission/placement.hpp"
#include "sim/mission/read_mission.hpp"
#include "stats/moments.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {

TEST_CASE("every built-in mission and model loads under its own name") {
  REQUIRE(builtinsOf("mission").size() == 13);
  for (const Builtin& builtin : builtinsOf("mission")) {
    CHECK(loadMission(std::string(builtin.name)).name == builtin.name);
  }
  REQUIRE(builtinsOf("model").size() == 4);
  for (const Builtin& builtin : builtinsOf("model")) {
    CHECK(loadNoiseModel(std::string(builtin.name)).name == builtin.name);
  }
}

TEST_CASE("an arena's corners may run either way and be closed") {
  const auto arenaOf = [](const std::string& corners) {
    return changedMission("aac", {{"arena", "{ corners = " + corners + " }"}}).arena;
  };
  const Arena plain = arenaOf("[[-1, -1], [1, -1], [1, 1], [-1, 1]]");
  CHECK(arenaOf("[[-1, 1], [1, 1], [1, -1], [-1, -1]]") == plain);
  CHECK(arenaOf("[[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]]") == plain);
  const Mission square = changedMission("aac", {{"arena", "{ sides = 4, side = 2.01 }"}});
  CHECK(signedArea(square.arena.corners) == doctest::Approx(4));
  const Mission diamond =
      changedMission("aac", {{"arena", "{ sides = 4, side = 2.01, rotation = 45 }"}});
  CHECK(boundsOf(diamond.arena.corners).size.x == doctest::Approx(2 * std::numbers::sqrt2));
}

TEST_CASE("mistakes in a mission are named") {
  const std::vector<std::pair<Edits, std::string>> mistakes{
      {{{"duration", "0.25"}}, "multiple of 0.1"},
      {{{"robots", "2.5"}}, "robots: found 2.5, expected a whole number"},
      {{{"robots", "true"}}, "robots: found true"},
      {{{"arena.side", "inf"}}, "arena.side: found inf"},
      {{{"arena.side", "100"}}, "past the limit of 60 m"},
      {{{"arena.corners", "[[0, 0], [1, 0], [0, 1]]"}}, "arena.sides: has no effect"},
      {{{"arena", "{ corners = [[0, 0], [2, 0], [1, 0.5], [2, 2], [0, 2]] }"}}, "must be convex"},
      {{{"arena", "{ corners = [[0, 0], [1, 1], [2, 2]] }"}}, "enclose no area"},
      {{{"start.rectangle", "{ center = [0, 0], size = [1, 1] }"}}, "found 2 shapes"},
      {{{"start.circle.center", "[50, 50]"}}, "robots: 20 robots do not fit"},
      {{{"start", "{ poses = [[0, 0, 0]] }"}}, "found 1 poses for 20 robots"},
      {{{"robots", "2"}, {"start", "{ poses = [[0, 0, 0], [0.05, 0, 0]] }"}},
       "start.poses[1] overlaps"},
      {{{"zones.west.name", "east"}}, "two zones are named \"east\""},
      {{{"zones.west.floor", "grey"}}, "did you mean \"gray\""},
      {{{"objective.nests", "['east']"}}, "\"east\" is also a source"},
      {{{"objective.zones", "['east']"}}, "unknown key \"zones\""},
      {{{"lights.0.position", "[0, 1]"}},
       "lights[0].position: found a list of 2, expected a list of 3"},
      {{{"robots", "50000"}, {"radio_range", "10"}}, "radio_range of 10 m"},
  };
  for (const auto& mistake : mistakes) {
    checkMentions(refusalOf([&] { changedMission("foraging", mistake.first); }), mistake.second);
  }
}

TEST_CASE("robots start apart, clear of walls and inside the region") {
  Random random(6);
  for (int round = 0; round < 50; ++round) {
    const Mission mission = randomMission(random, 40, 1);
    const std::vector<Pose> poses = placeRobots(mission, random);
    REQUIRE(poses.size() == 40);
    for (const Pose& pose : poses) {
      REQUIRE(contains(std::get<Scatter>(mission.start).shape, pose.position));
      for (const HalfPlane& side : sidesOf(mission.arena.corners))
        REQUIRE(side.depthOf(pose.position) >= 0.035);
      for (const Wall& wall : mission.walls) REQUIRE(wall.distanceTo(pose.position) >= 0.035);
      for (const Pose& other : poses)
        REQUIRE((&other == &pose || length(other.position - pose.position) >= 0.07));
    }
  }
}

TEST_CASE("a lone robot starts uniformly in the region") {
  const Mission mission = changedMission("aac", {{"robots", "1"}, {"start.circle.radius", "1"}});
  Random random(7);
  Moments squaredRadii;
  Moments headings;
  for (int draw = 0; draw < 20'000; ++draw) {
    const Pose pose = placeRobots(mission, random).front();
    squaredRadii.add(dot(pose.position, pose.position));
    headings.add(pose.headingRad);
  }
  CHECK(std::abs(squaredRadii.mean() - 0.5) < 4 * squaredRadii.standardError());
  CHECK(headings.sd() == doctest::Approx(kTurnRad / std::sqrt(12)).epsilon(0.01));
}

TEST_CASE("a start can be denser at the centre, avoid zones, keep to one half or to its edge") {
  const auto startsOf = [](Edits changes) {
    changes.insert(changes.begin(), {{"robots", "1"}, {"start.circle.radius", "1"}});
    const Mission mission = changedMission("aac", changes);
    Random random(18);
    std::vector<Point> points(5000);
    for (Point& point : points) point = placeRobots(mission, random).front().position;
    return points;
  };
  Moments radii;
  for (const Point point : startsOf({{"start.spread", "central"}})) radii.add(length(point));
  CHECK(std::abs(radii.mean() - 0.5) < 4 * radii.standardError());

  const std::vector<Point> northern =
      startsOf({{"start.half", "90"}, {"start.avoid", "['target']"}});
  CHECK(std::ranges::all_of(
      northern, [](Point point) { return point.y > 0 && length(point - Point{0, 0.6}) > 0.3; }));

  Moments isOnLongSide;
  for (const Point point : startsOf(
           {{"start", "{rectangle = {center = [0, 0], size = [1.5, 0.5]}, spread = 'edge'}"}})) {
    REQUIRE(std::max(std::abs(point.x) / 0.75, std::abs(point.y) / 0.25) == doctest::Approx(1));
    isOnLongSide.add(std::abs(point.x) < 0.7499 ? 1 : 0);
  }
  CHECK(std::abs(isOnLongSide.mean() - 0.75) < 4 * isOnLongSide.standardError());
}

TEST_CASE("the largest swarm that is accepted can be placed on every seed") {
  Mission mission = changedMission("aac", {{"robots", "1"}, {"start.circle.radius", "0.2"}});
  while (!findPlacementProblem(mission)) ++mission.robots;
  REQUIRE(--mission.robots > 15);
  Random random(8);
  for (int draw = 0; draw < 50; ++draw)
    CHECK(std::ssize(placeRobots(mission, random)) == mission.robots);
}

}  // namespace swarmsmith::test
