#include <doctest/doctest.h>

#include <algorithm>
#include <boost/math/distributions/chi_squared.hpp>
#include <map>
#include <set>

#include "core/config.hpp"
#include "sim/generator/mg1.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

using Chances = std::map<int, double>;

/// How often each variable took each value, beside the chances in MG1's table.
class Census {
 public:
  void add(const std::string& variable, std::ptrdiff_t value, const Chances& chances) {
    REQUIRE_MESSAGE(chances.contains(static_cast<int>(value)), variable, " is ", value);
    chances_[variable] = chances;
    ++counts_[variable][static_cast<int>(value)];
    ++totals_[variable];
  }
  void addCoin(const std::string& variable, bool value, double chance = 0.5) {
    add(variable, value ? 1 : 0, {{0, 1 - chance}, {1, chance}});
  }

  void checkChiSquared() {
    for (const auto& entry : chances_) {
      const std::string& variable = entry.first;
      double statistic = 0;
      for (const auto& [value, chance] : entry.second) {
        const double expected = chance * totals_[variable];
        statistic += std::pow(counts_[variable][value] - expected, 2) / expected;
      }
      const boost::math::chi_squared distribution(static_cast<double>(entry.second.size()) - 1);
      CHECK_MESSAGE(cdf(complement(distribution, statistic)) > 0.001, variable);
    }
  }
  [[nodiscard]] std::size_t variables() const { return chances_.size(); }

 private:
  std::map<std::string, Chances> chances_;
  std::map<std::string, std::map<int, double>> counts_;
  std::map<std::string, double> totals_;
};

std::ptrdiff_t countOf(const Mission& mission, std::string_view role) {
  return std::ranges::count_if(mission.zones,
                               [&](const Zone& zone) { return zone.name.starts_with(role); });
}

void countPatches(const Mission& mission, int kind, Census& census) {
  if (kind == 0) {
    census.add("nests", countOf(mission, "nest"), {{1, 0.95}, {2, 0.05}});
    census.add("sources", countOf(mission, "source"), {{1, 0.5}, {2, 0.4}, {3, 0.1}});
  } else if (kind == 1) {
    REQUIRE(countOf(mission, "home") == 1);
    census.add("homing's distractors", countOf(mission, "distractor"),
               {{0, 0.55}, {1, 0.3}, {2, 0.15}});
  } else {
    census.add("homes and distractors",
               10 * countOf(mission, "home") + countOf(mission, "distractor"),
               {{20, 0.48}, {21, 0.32}, {30, 0.2}});
  }
  census.addCoin("the goal's colour", mission.zones.front().floor == epuck::kBlack);
}

void countFeatures(const Mission& mission, Census& census) {
  const auto* name = std::ranges::find_if(mg1::kClassNames,
                                          [&](auto each) { return mission.name.ends_with(each); });
  const auto kind = static_cast<int>(name - mg1::kClassNames.begin());
  constexpr double kThird = 1.0 / 3;
  census.add("class", kind, {{0, 0.2}, {1, 0.4}, {2, 0.4}});
  census.add("ticks", mission.ticks, {{600, 0.25}, {1200, 0.375}, {1800, 0.375}});
  census.add("robots", mission.robots, {{15, 0.5}, {20, 0.5}});
  census.add("sides", std::ssize(mission.arena.corners), {{3, kThird}, {4, kThird}, {6, kThird}});
  const auto& start = std::get<Scatter>(mission.start);
  census.add("start", (start.half ? 2 : 0) + (start.avoided.empty() ? 0 : 1),
             {{0, kThird}, {1, kThird}, {2, kThird}});
  if (start.half) census.addCoin("side", start.half->x + start.half->y > 0);
  census.addCoin(kind == 0 ? "foraging's light" : "light", mission.lights.at(0).intensity == 5,
                 kind == 0 ? 0.85 : 0.3);
  if (kind != 0)
    census.addCoin("endtime",
                   std::ranges::count(mission.objective.terms, Op::kFinal, &Term::op) > 0);
  census.add(kind == 2 ? "aggregation's obstacles" : "obstacles", std::ssize(mission.walls),
             kind == 2 ? Chances{{0, 0.4}, {1, 0.3}, {2, 0.2}, {3, 0.1}}
                       : Chances{{0, 0.2}, {1, 0.4}, {2, 0.3}, {3, 0.1}});
  countPatches(mission, kind, census);
}

void checkGeometry(const Mission& mission) {
  const std::map<std::size_t, Point> corners{{3, {1.3856, 0}}, {4, {1.3718, 0}}, {6, {0, 1.29}}};
  REQUIRE(std::ranges::any_of(mission.arena.corners, [&](Point corner) {
    return length(corner - corners.at(mission.arena.corners.size())) < 2e-4;
  }));
  for (const Wall& wall : mission.walls) {
    REQUIRE(std::abs(dot(wall.axis, wall.center)) < 0.005);
    REQUIRE(std::ranges::count(mission.walls, wall) == 1);
  }
  for (const Zone& zone : mission.zones) {
    const bool isGoal = zone.name.starts_with("nest") || zone.name.starts_with("home");
    REQUIRE((zone.floor == mission.zones.front().floor) == isGoal);
    const auto& disc = std::get<Circle>(zone.shape);
    for (const Zone& other : mission.zones) {
      const auto& otherDisc = std::get<Circle>(other.shape);
      REQUIRE((&zone == &other ||
               length(disc.center - otherDisc.center) > disc.radius + otherDisc.radius - 2e-4));
    }
  }
}

}  // namespace

TEST_CASE("1,000 generated missions load and run, with the frequencies of MG1's table") {
  std::vector<Mission> missions;
  Census census;
  for (std::uint64_t index = 0; index < 1000; ++index) {
    const auto [name, text] = mg1::generate(1, index);
    missions.push_back(readMission(Config(text, name)));
    countFeatures(missions.back(), census);
    checkGeometry(missions.back());
  }
  CHECK(census.variables() == 16);
  census.checkChiSquared();

  const NoiseModel model = loadNoiseModel("design-mg1");
  const Controller explorer = parseController("exploration(rwm=5)");
  std::vector<Episode> episodes;
  episodes.reserve(missions.size());
  for (const Mission& mission : missions) episodes.push_back({&mission, &model, {&explorer, 1}, 1});
  const std::vector<double> scores = FastEngine().scores(episodes);
  CHECK(std::ranges::all_of(scores, [](double score) { return score >= 0; }));
  CHECK(std::ranges::count(scores, 0) < 100);
}

TEST_CASE("a generated mission depends on its seed, index and class alone") {
  std::set<std::string> bodies;
  for (std::uint64_t index = 0; index < 50; ++index) {
    const mg1::GeneratedMission drawn = mg1::generate(7, index);
    int same = 0;
    for (const auto kind : {mg1::MissionClass::kForaging, mg1::MissionClass::kHoming,
                            mg1::MissionClass::kAggregation}) {
      const mg1::GeneratedMission fixed = mg1::generate(7, index, kind);
      CHECK(fixed.name == fmt::format("mg1-7-{:04}-{}", index,
                                      mg1::kClassNames.at(static_cast<std::size_t>(kind))));
      same += fixed.text == drawn.text ? 1 : 0;
    }
    CHECK(same == 1);
    for (const std::string& text : {drawn.text, mg1::generate(8, index).text})
      bodies.insert(text.substr(text.find("duration")));
  }
  CHECK(bodies.size() == 100);
}

}  // namespace swarmsmith::test
