#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "sim/mission/read_mission.hpp"
#include "sim/objective/parse_formula.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

/// An episode's positions, to score by hand.
struct Tracks {
  const Mission* mission;
  Trace trace;

  [[nodiscard]] Point at(int tick, int robot) const {
    return trace.at(static_cast<std::size_t>(std::max(tick, 0)))
        .at(static_cast<std::size_t>(robot))
        .pose.position;
  }
  [[nodiscard]] int last() const { return mission->ticks - 1; }
  [[nodiscard]] bool isIn(const std::string& zone, int tick, int robot) const {
    return contains(std::ranges::find(mission->zones, zone, &Zone::name)->shape, at(tick, robot));
  }
  [[nodiscard]] double movedM(int tick, int robot) const {
    return length(at(tick, robot) - at(tick - 1, robot));
  }

  [[nodiscard]] double overRobots(const std::function<double(int)>& value) const {
    double sum = 0;
    for (int robot = 0; robot < mission->robots; ++robot) sum += value(robot);
    return sum;
  }
  [[nodiscard]] double overAll(const std::function<double(int, int)>& value) const {
    double sum = 0;
    for (int tick = 0; tick <= last(); ++tick)
      sum += overRobots([&](int robot) { return value(tick, robot); });
    return sum;
  }
  [[nodiscard]] double countIn(const std::string& zone, int tick) const {
    return overRobots([&](int robot) { return isIn(zone, tick, robot); });
  }

  /// The distance from a point to the nearest chosen robot, `most` at most.
  [[nodiscard]] double nearest(int tick, Point point, double most,
                               const std::function<bool(int)>& isChosen) const {
    for (int robot = 0; robot < mission->robots; ++robot) {
      if (isChosen(robot)) most = std::min(most, length(at(tick, robot) - point));
    }
    return most;
  }
  [[nodiscard]] double nearestOther(int tick, int robot) const {
    return nearest(tick, at(tick, robot), HUGE_VAL, [&](int other) { return other != robot; });
  }
  [[nodiscard]] bool touches(int tick, int robot, double marginM) const {
    double gapM = nearestOther(tick, robot) - 0.07;
    for (const HalfPlane& side : sidesOf(mission->arena.corners))
      gapM = std::min(gapM, side.depthOf(at(tick, robot)) - 0.035);
    for (const Wall& wall : mission->walls)
      gapM = std::min(gapM, wall.distanceTo(at(tick, robot)) - 0.035);
    return gapM < marginM;
  }

  [[nodiscard]] std::vector<int> largestCluster(int tick, double linkM) const {
    std::vector<int> largest;
    for (int seed = 0; seed < mission->robots; ++seed) {
      std::vector<int> cluster{seed};
      for (std::size_t done = 0; done < cluster.size(); ++done) {
        for (int other = 0; other < mission->robots; ++other) {
          if (length(at(tick, other) - at(tick, cluster[done])) < linkM &&
              std::ranges::count(cluster, other) == 0)
            cluster.push_back(other);
        }
      }
      if (cluster.size() > largest.size()) largest = cluster;
    }
    return largest;
  }
};

/// One episode, scored by any formula.
class Scored {
 public:
  Scored(Mission mission, Controller controller, std::uint64_t seed)
      : mission_(std::move(mission)), controller_(std::move(controller)), seed_(seed) {
    Outcome outcome = traced(mission_, model_, {&controller_, 1}, seed);
    ownScore = outcome.score;
    tracks.trace = std::move(outcome.trace);
  }

  /// In the middle of a bundle, where rows hold parts of two episodes.
  double by(const std::string& formula) {
    mission_.objective = parseFormula({formula}, mission_);
    std::vector<Episode> batch(8, {&mission_, &model_, {&controller_, 1}, seed_ + 1});
    batch[1].seed = seed_;
    return FastEngine().scores(batch)[1];
  }

  Tracks tracks{&mission_, {}};
  double ownScore = 0;

 private:
  Mission mission_;
  NoiseModel model_ = loadNoiseModel("design");
  Controller controller_;
  std::uint64_t seed_;
};

doctest::Approx about(double value) { return doctest::Approx(value).epsilon(1e-5); }

void checkZoneWords(Scored& scored) {
  const Tracks& tracks = scored.tracks;
  CHECK(scored.by("sum(count(inside(disc, star)))") == tracks.overAll([&](int tick, int robot) {
    return tracks.isIn("disc", tick, robot) || tracks.isIn("star", tick, robot);
  }));
  CHECK(scored.by("sum(count(entering(box)))") == tracks.overAll([&](int tick, int robot) {
    return tracks.isIn("box", tick, robot) && !tracks.isIn("box", tick - 1, robot);
  }));
  CHECK(scored.by("final(max(count(inside(box)), count(inside(star))) / robots)") ==
        std::max(tracks.countIn("box", tracks.last()), tracks.countIn("star", tracks.last())) /
            tracks.mission->robots);

  std::vector<bool> carries(tracks.trace.front().size());
  CHECK(scored.by("sum(count(trip(inside(star), inside(box))))") ==
        tracks.overAll([&](int tick, int robot) {
          auto carrying = carries[static_cast<std::size_t>(robot)];
          if (tracks.isIn("star", tick, robot)) carrying = true;
          const bool delivers = carrying && tracks.isIn("box", tick, robot);
          if (delivers) carrying = false;
          return delivers;
        }));

  int before = 0;
  while (before <= tracks.last() && tracks.countIn("disc", before) < 3) ++before;
  CHECK(scored.by("first(count(inside(disc)) >= 3)") == (before + 1) / 10.0);
}

void checkMotionWords(Scored& scored) {
  const Tracks& tracks = scored.tracks;
  const double robotTicks = tracks.mission->robots * tracks.mission->ticks;
  CHECK(scored.by("sum(total(speed)) / 10") ==
        about(tracks.overAll([&](int tick, int robot) { return tracks.movedM(tick, robot); })));
  CHECK(scored.by("sum(count(moving))") ==
        tracks.overAll([&](int tick, int robot) { return tracks.movedM(tick, robot) > 0.005; }));
  CHECK(scored.by("mean(average(distance(1, -2) + 2 * x - y * time))") ==
        about(tracks.overAll([&](int tick, int robot) {
          const Point at = tracks.at(tick, robot);
          return (length(at - Point{1, -2}) + 2 * at.x - at.y * (tick + 1) / 10) / robotTicks;
        })));
  const auto [least, most] = std::ranges::minmax(
      tracks.trace.back(), {}, [](const RobotTick& robot) { return robot.pose.position.x; });
  CHECK(scored.by("final(most(x) - least(x))") == most.pose.position.x - least.pose.position.x);
  CHECK(scored.by("final(count(x == most(x)))") == 1);
  CHECK(scored.by("final(least(distance(most(x), y)))") == 0);
}

/// Distances between robots are good to half a millimetre at worst.
void checkSpacingWords(Scored& scored) {
  constexpr double kBlurM = 0.0005;
  const Tracks& tracks = scored.tracks;
  const auto touching = [&](double marginM) {
    return tracks.overAll(
        [&](int tick, int robot) { return tracks.touches(tick, robot, marginM); });
  };
  CHECK(scored.by("sum(count(colliding))") >= touching(-kBlurM / 2));
  CHECK(scored.by("sum(count(colliding))") <= touching(kBlurM));
  const auto largest = [&](double linkM) {
    return static_cast<double>(tracks.largestCluster(tracks.last(), linkM).size());
  };
  CHECK(scored.by("final(cluster(0.3))") >= largest(0.3 - kBlurM));
  CHECK(scored.by("final(cluster(0.3))") <= largest(0.3 + kBlurM));
  const double nearestM = tracks.mission->robots == 1 ? 0 : tracks.overRobots([&](int robot) {
    return tracks.nearestOther(tracks.last(), robot);
  });
  CHECK(std::abs(scored.by("final(total(nearest))") - nearestM) <
        kBlurM * std::sqrt(tracks.mission->robots));
}

/// Its mean at random points, as the loop functions take it.
double sampled(const std::function<double(double, double)>& value) {
  constexpr int kSamples = 200'000;
  Random random(16);
  double sum = 0;
  for (int sample = 0; sample < kSamples; ++sample) {
    const double u = random.uniform();
    sum += value(u, random.uniform());
  }
  return sum / kSamples;
}

Scored exploring(const std::string& mission, std::uint64_t seed) {
  return {changedMission(mission, {{"duration", "60"}}),
          parseController("selector(gray-floor(p=0.01), exploration(rwm=9))"), seed};
}

}  // namespace

TEST_CASE("every word of a formula has the value that the robots' tracks give") {
  Random random(17);
  for (const int robots : {1, 2, 7, 13, 20, 20, 20, 25, 33, 48, 49, 110}) {
    CAPTURE(robots);
    const char* controller = robots % 2 == 0 ? "exploration(rwm=9)" : "attraction(att=3)";
    Scored scored(randomMission(random, robots, 200), parseController(controller),
                  random.bits() / 2);
    checkZoneWords(scored);
    checkMotionWords(scored);
    checkSpacingWords(scored);
  }
}

TEST_CASE("operators bind as in mathematics, and no score is NaN or infinite") {
  Scored scored(changedMission("aac", {{"duration", "2"}}), parseController("stop"), 1);
  const std::vector<std::pair<std::string, double>> values{
      {"2 + 3 * 4 - 6 / 2 / 3 - -1", 14},
      {"(2 + 3) * 4-1", 19},
      {"min(3, 1e1, 2.5) + max(1, 2) + abs(1 - 4)", 7.5},
      {"(1 < 2) + (2 <= 2) + (2 > 2) + (2 >= 3) + (1 == 1) + (1 != 1)", 3},
      {"not 1 > 2 and 1 > 2 or true", 1},
      {"if(robots == 20, ticks, 0) + duration", 22},
      {"sum(time) + mean(1) + final(time)", 24},
      {"first(time > 0.35) + first(time > 9)", 2.5},
      {"sum(previous(time)) + sum(starts(time > 1))", 20.1},
      {"sum(count(ever(time > 1 and x < 9)))", 200},
      {"highest(abs(time - 0.7)) + lowest(-time) + highest(-time) + sqrt(16) + sqrt(-1)", 3.2},
      {"sum(1) / sum(0) + sum(total(1 / speed))", 0},
      {"sum(total(1e30 * (x + 9) * 1e30 - 1e30 * (y + 9))) + final(1e30 * time * time) / 1e30", 1},
  };
  for (const auto& [formula, value] : values)
    CHECK_MESSAGE(scored.by(formula) == about(value), formula);
}

TEST_CASE("Stop scores as the thesis's equation says") {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const Scored scored = exploring("stop", seed);
    const Tracks& tracks = scored.tracks;
    int found = 0;
    while (found < tracks.last() && tracks.countIn("spot", found) == 0) ++found;
    const double faults = tracks.overAll([&](int tick, int robot) {
      return (tracks.movedM(tick, robot) > 0.005) == (tick > found);
    });
    CHECK(scored.ownScore == 100000 - ((found + 1) * 20 + faults));
  }
}

TEST_CASE("the coverage missions score as their loop functions' random points do") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Scored cfa = exploring("cfa", seed);
    const int last = cfa.tracks.last();
    const double gapM = sampled([&](double u, double v) {
      return cfa.tracks.nearest(last, 1.2 * u * unitAt(kTurnRad * v), 2.5, [&](int robot) {
        const Point at = cfa.tracks.at(last, robot);
        return std::min(length(Point{at.x, std::abs(at.y)} - Point{0.5, 0.5}),
                        length(at - Point{-0.5, 0})) > 0.3;
      });
    });
    CHECK(std::abs(cfa.ownScore - (250 - 100 * gapM)) < 0.15);

    const Scored spc = exploring("spc", seed);
    const double cost = sampled([&](double u, double v) {
      const auto isOnEdge = [&](int robot) {
        return std::abs(length(spc.tracks.at(last, robot) - Point{0.6, 0}) - 0.3) <= 0.04;
      };
      return spc.tracks.nearest(last, {0.6 * u - 0.9, 0.6 * v - 0.3}, 0.85,
                                [&](int robot) { return spc.tracks.isIn("square", last, robot); }) /
                 0.08 +
             spc.tracks.nearest(last, Point{0.6, 0} + 0.3 * unitAt(kTurnRad * u), 0.6, isOnEdge) /
                 0.06;
    });
    CHECK(std::abs(spc.ownScore + cost) < 0.04);

    const Scored lcn = exploring("lcn", seed);
    const std::vector<int> group = lcn.tracks.largestCluster(last, 0.35);
    const double areaM2 = sampled([&](double u, double v) {
      const Point point{2.4 * u - 1.2, 2.4 * v - 1.2};
      const double gap = lcn.tracks.nearest(
          last, point, 9, [&](int robot) { return std::ranges::count(group, robot) > 0; });
      return length(point) < 1.2 && gap <= 0.25 ? 2.4 * 2.4 : 0;
    });
    CHECK(std::abs(lcn.ownScore - areaM2) < 0.02);
  }
}

TEST_CASE("the other kinds of objective are short for formulas") {
  const auto isSame = [](const std::string& name, const std::string& formula) {
    const Mission mission = loadMission(name);
    return mission.objective == parseFormula({formula}, mission);
  };
  CHECK(isSame("aac", "sum(count(inside(target)))"));
  CHECK(isSame("aggregation", "final(max(0, count(inside(east)), count(inside(west))) / robots)"));
  CHECK(isSame("foraging", "sum(count(trip(inside(east, 'west'), inside(\"nest\"))))"));
}

TEST_CASE("setting a formula replaces an objective of any kind") {
  const std::string formula = "sum(count(inside(\"east\")))";
  for (const char* name : {"foraging", "aggregation", "aggregation-anytime"}) {
    const Mission mission = changedMission(name, {{"objective.formula", formula}});
    CHECK(mission.objective == parseFormula({formula}, mission));
  }
  CHECK(
      changedMission("spc", {{"objective.formula", "final(surface)"}}).objective.terms.back().op ==
      Op::kFinal);
  checkMentions(refusalOf([] { changedMission("spc", {{"objective.define.surfase", "1"}}); }),
                "does not use it");
  checkMentions(refusalOf([] {
                  changedMission("aac",
                                 {{"objective.formula", "1"}, {"objective.zones", "['cue']"}});
                }),
                "has no effect");
}

TEST_CASE("a formula of a megabyte is read at once") {
  std::string formula = "final(count(true";
  while (formula.size() < 1'000'000) formula += " and true";
  CHECK(parseFormula({formula + "))"}, loadMission("aac")).terms.size() == 4);
}

TEST_CASE("mistakes in a formula are named") {
  Mission mission = loadMission("aac");
  mission.zones.push_back({"far", Circle{{9, 9}, 1}, std::nullopt});
  std::string manyTerms = "0";
  for (int term = 1; term <= 1000; ++term) manyTerms += fmt::format("+{}", term);
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "formula: at character 1: found the end, expected a number, a name"},
      {"sum(count(inside(target))", R"x(found the end, expected ")", as in sum(VALUE))x"},
      {"sum(1 +\n  2 3)", "at line 2, character 5: found \"3)\""},
      {"sum(1))", "at character 7: found \")\", expected an operator, or the end"},
      {"sum(cuont(moving))", R"(at character 5: unknown name "cuont"; did you mean "count"?)"},
      {"sum(count(inside(taget)))", R"(unknown zone "taget"; did you mean "target"?)"},
      {"sum(target)", "target is a zone"},
      {"count(moving)", "reduce it with sum, mean, final or first"},
      {"sum(inside(cue))", "sum: found a value for each robot; combine them with count"},
      {"sum(sum(1))", "found a value for the whole episode"},
      {"sum(1) + time", "found a value for the whole episode"},
      {"sum(count(speed))", "count: found a number, expected a condition"},
      {"sum(count(moving and 2))", "expected a condition"},
      {"final(cluster(time))", "expected a fixed number"},
      {"final(cluster(-1))", "cluster: found -1, expected a number above 0"},
      {"final(least(distance(1)))", "as in distance(X, Y)"},
      {"final(time())", "time takes no parentheses"},
      {"final(0 < time < 2)", "comparisons do not chain"},
      {"sum(1) / (2 - 2)", "division by zero"},
      {"1e31", "past the limit"},
      {"1e999", "out of range"},
      {"final(gap(far, true, 1))", "\"far\" is too thin, or lies outside the arena"},
      {std::string(100, '(') + "1", "deeper than the limit of 64"},
      {std::string(100, '-') + "1", "deeper than the limit of 64"},
      {manyTerms, "more than the limit of 1000 terms"},
  };
  for (const auto& mistake : mistakes) {
    checkMentions(refusalOf([&] { parseFormula({mistake.first}, mission); }), mistake.second);
  }
  const auto withDefinition = [&](const std::string& name, const std::string& meaning) {
    return refusalOf([&] {
      parseFormula({"sum(a)"}, mission, {{"a", {meaning, "first"}}, {name, {"a", "second"}}});
    });
  };
  checkMentions(withDefinition("b", "b + 1"), "second: at character 1: \"a\" is defined by itself");
  checkMentions(withDefinition("b", "1"), "second: the formula does not use it");
  checkMentions(withDefinition("time", "1"), "second: formulas already give this name a meaning");
  checkMentions(withDefinition("b-c", "1"), "second: a name has letters");
}

}  // namespace swarmsmith::test
