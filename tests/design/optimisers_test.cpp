#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/builtins.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/methods.hpp"

namespace swarmsmith::test {
namespace {

constexpr std::int64_t kBudget = 5000;

struct Lab {
  std::array<Mission, 2> missions{loadMission("aac"), loadMission("sca")};
  NoiseModel model;

  [[nodiscard]] Design design(const Method& method, const DesignRequest& request,
                              const std::function<double(const Episode&)>& scoreOf,
                              std::size_t missionCount = 1) const {
    const FunctionEngine engine(scoreOf);
    return designController({std::span(missions).first(missionCount), &model, &engine}, method,
                            request);
  }
};

std::vector<Method> allMethods() {
  std::vector<Method> methods;
  for (const Builtin& builtin : builtinsOf("method"))
    methods.push_back(loadMethod(std::string(builtin.name)));
  return methods;
}

double exploringIn(const TreeNode& node) {
  double score = node.kind == kAction && node.behaviour.id == kExploration
                     ? node.behaviour.parameter / 100
                     : 0;
  for (const TreeNode& child : node.children) score += exploringIn(child);
  return score;
}

/// Up to 4, for four long explorations; for a network, minus the mean distance of its weights
/// from 1.
double merit(const Controller& controller) {
  if (const auto* tree = std::get_if<BehaviourTree>(&controller)) return exploringIn(tree->root);
  double score = 0;
  if (const auto* network = std::get_if<Network>(&controller)) {
    for (const Gene& gene : network->genes) score -= std::abs(gene.weight - 1) / 50;
    return score;
  }
  for (const State& state : std::get<StateMachine>(controller).states) {
    if (state.behaviour.id == kExploration) score += state.behaviour.parameter / 100;
  }
  return score;
}

/// Always negative. Instances differ far more than rivals do.
double noisyMerit(const Episode& episode) {
  const double score = merit(episode.controllers[0]);
  Random instance(episode.seed);
  const double luck =
      Random(episode.seed + static_cast<std::uint64_t>(std::llround(1e9 * (score + 10)))).normal();
  return 1000 * (score + 0.05 * luck + instance.uniform() - 10);
}

}  // namespace

TEST_CASE_FIXTURE(Lab, "every method keeps to any budget, and ends properly when all scores tie") {
  for (const Method& method : allMethods()) {
    for (const std::int64_t budget :
         {method.leastBudget(), method.leastBudget() + 7, kBudget + 1}) {
      INFO(method.name, ", ", budget);
      std::int64_t episodes = 0;
      const Design tied = design(
          method, {budget}, [&](const Episode& /*episode*/) { return ++episodes * 0; },
          budget % 2 == 0 ? 1 : 2);
      CHECK(tied.isComplete);
      CHECK(episodes == tied.episodesUsed);
      CHECK(episodes <= budget);
      CHECK(method.architecture->findProblem(tied.controller()) == "");
    }
    checkMentions(refusalOf([&] {
                    static_cast<void>(design(method, {method.leastBudget() - 1}, noisyMerit));
                  }),
                  "needs at least");
  }
}

TEST_CASE_FIXTURE(Lab, "every method climbs a noisy, negative score, and records how") {
  Random random(19);
  for (const Method& method : allMethods()) {
    INFO(method.name);
    const Design found = design(method, {kBudget}, noisyMerit);
    std::vector<double> chance(1000);
    for (double& score : chance)
      score =
          merit(method.architecture->decode(method.architecture->parameterSpace().sample(random)));
    std::ranges::sort(chance);
    CHECK(merit(found.controller()) > chance[950]);
    CHECK(found.episodesUsed <= kBudget);
    CHECK(std::ranges::is_sorted(found.history, {}, &Milestone::episodes));
    CHECK(found.history.front().episodes <= kBudget / 2);
    CHECK(parseController(toText(found.controller())) == found.controller());
  }
}

TEST_CASE_FIXTURE(Lab, "the optimisers that learn beat random search") {
  const auto meanMerit = [&](const std::string& name, const Edits& changes) {
    double sum = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed)
      sum += merit(design(changedMethod(name, changes), {20'000, seed}, noisyMerit).controller());
    return sum / 3;
  };
  for (const char* name : {"chocolate", "cherry", "icepop", "schwarzwaelder2", "schwarzwaelder3",
                           "cherry-bt", "cherry-bt-gp", "cedrata-gp", "cedrata-ge", "evostick"}) {
    INFO(std::string(name));
    CHECK(meanMerit(name, {}) > meanMerit(name, {{"optimiser", "random-search"}}) + 0.3);
  }
}

TEST_CASE("every method designs the same on any number of threads") {
  const std::array missions{changedMission(
      "aac", {{"duration", "2"}, {"robots", "5"}, {"objective.formula", "final(total(nearest))"}})};
  const NoiseModel model = loadNoiseModel("design");
  const FastEngine engine;
  for (const Method& method : allMethods()) {
    INFO(method.name);
    const auto designWith = [&](int threads) {
      return withThreads(threads, [&] {
        return designController({missions, &model, &engine}, method, {kBudget}).controller();
      });
    };
    CHECK(designWith(1) == designWith(3));
  }
}

TEST_CASE_FIXTURE(Lab, "every optimiser works on every architecture that it fits") {
  for (const char* name : {"chocolate", "cedrata", "evostick"}) {
    for (const char* optimiser : {"iterated-f-race", "f-race", "iterative-improvement",
                                  "simulated-annealing", "smac", "random-search"}) {
      INFO(std::string(name), ", ", std::string(optimiser));
      const Method method = changedMethod(name, {{"optimiser", optimiser}});
      CHECK(method.architecture->findProblem(design(method, {2000}, noisyMerit).controller()) ==
            "");
    }
  }
}

TEST_CASE_FIXTURE(Lab, "a search that starts from the one good controller keeps it") {
  Random random(20);
  for (const Method& method : allMethods()) {
    INFO(method.name);
    const Controller start =
        method.architecture->decode(method.architecture->parameterSpace().sample(random));
    const auto isStart = [&](const Episode& episode) {
      return episode.controllers[0] == start ? 1 : 0;
    };
    if (method.name == "cedrata-ge") {
      checkMentions(
          refusalOf([&] { static_cast<void>(design(method, {kBudget, 1, start}, isStart)); }),
          "cannot start from a controller");
    } else {
      CHECK(design(method, {kBudget, 1, start}, isStart).controller() == start);
    }
  }
}

TEST_CASE_FIXTURE(Lab, "a start is adopted if it behaves as one of the space, and else refused") {
  const auto refusal = [&](const std::string& method, const std::string& start) {
    return refusalOf([&] {
      static_cast<void>(design(loadMethod(method), {100, 1, parseController(start)}, noisyMerit));
    });
  };
  CHECK(
      refusal("cherry", "--nstates 2 --s0 0 --rwm0 7 --n0 1 --n0x0 0 --c0x0 0 --p0x0 0.9 --s1 1") ==
      "(accepted)");
  CHECK(refusal("cherry-bt",
                "--rootnode 0 --nchildsroot 1 --n0 0 --nc0 1 --c0x0 0 --p0x0 0.9 --a0 1") ==
        "(accepted)");
  checkMentions(refusal("cherry", "--nstates 1 --s0 0 --rwm0 700"),
                "rwm0_0 is 700, but must be a whole number from 1 to 100");
  checkMentions(refusal("cherry", "stop"), "it has another architecture");
  checkMentions(refusal("cherry-bt", "selector(stop)"), "nroot is 0, but must be one of 3");
  checkMentions(refusal("cherry-bt", "sequence*(selector(black-floor(p=1), stop(p=0.5)))"),
                "it has another shape");
}

TEST_CASE_FIXTURE(
    Lab, "rivals meet the same mission on an instance, and large scores do not drown small ones") {
  for (const char* name : {"cherry", "schwarzwaelder3", "cherry-bt-gp", "random"}) {
    INFO(std::string(name));
    std::map<std::uint64_t, std::set<const Mission*>> met;
    std::map<const Mission*, int> instances;
    // The second mission wants explorations. The first, with far larger scores, is a lottery.
    const auto scoreOf = [&](const Episode& episode) {
      if (met[episode.seed].insert(episode.mission).second) ++instances[episode.mission];
      const double score = merit(episode.controllers[0]);
      return episode.mission == missions.data()
                 ? 1e6 * Random(episode.seed + static_cast<std::uint64_t>(1e9 * score)).uniform()
                 : score;
    };
    CHECK(merit(design(loadMethod(name), {20'000}, scoreOf, 2).controller()) > 1.5);
    CHECK(std::ranges::all_of(met, [](const auto& entry) { return entry.second.size() == 1; }));
    CHECK(std::abs(instances[missions.data()] - instances[&missions[1]]) <= 2);
  }
}

TEST_CASE_FIXTURE(Lab, "an interrupted design has the best controller so far") {
  for (const Method& method : allMethods()) {
    INFO(method.name);
    std::atomic<bool> stop = false;
    std::size_t episodes = 0;
    const Design cut = design(
        method,
        {20'000, 1, {}, {[&](std::size_t more) { stop = (episodes += more) > 4500; }, &stop}},
        noisyMerit);
    CHECK_FALSE(cut.isComplete);
    CHECK(cut.episodesUsed < 10'000);
    CHECK(method.architecture->findProblem(cut.controller()) == "");
  }
}

}  // namespace swarmsmith::test
