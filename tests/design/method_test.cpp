#include <doctest/doctest.h>

#include <atomic>
#include <set>

#include "core/config.hpp"
#include "design/design.hpp"
#include "design/irace/sampling.hpp"
#include "sim/mission/read_mission.hpp"
#include "stats/moments.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

Method changedChocolate(const Changes& changes) {
  Config config = Config::load("method", "chocolate");
  for (const auto& [key, value] : changes) config.set(key, value, "change");
  return readMethod(config);
}

std::vector<StateMachine> sampleMachines(const Method& method) {
  const SamplingModel uniform(method.architecture->parameterSpace());
  Random random(14);
  std::vector<StateMachine> machines;
  for (int draw = 0; draw < 2000; ++draw) {
    const Controller controller = method.architecture->decode(uniform.sample(2, random));
    REQUIRE(parseController(toText(controller)) == controller);
    machines.push_back(std::get<StateMachine>(controller));
  }
  return machines;
}

struct Foraging20 {
  Mission mission = loadMission("foraging");
  NoiseModel model = loadNoiseModel("design");
  FastEngine engine;
  World world{&mission, &model, &engine};
};

}  // namespace

TEST_CASE("Chocolate's space has AutoMoDe's 133 parameters, and reaches every shape") {
  const Method chocolate = loadMethod("chocolate");
  CHECK(chocolate.architecture->parameterSpace().dimensions() == 133);
  CHECK(chocolate.optimiser->leastBudget(*chocolate.architecture) == 1350);
  std::set<std::pair<std::size_t, std::size_t>> shapes;
  std::set<std::array<int, 3>> uses;
  for (const StateMachine& machine : sampleMachines(chocolate)) {
    for (const State& state : machine.states) {
      shapes.emplace(machine.states.size(), state.transitions.size());
      for (const Transition& exit : state.transitions) {
        uses.insert({state.behaviour.id, exit.condition.id, exit.target});
        REQUIRE(infoOf(exit.condition).parameters[0].tuned.contains(exit.condition.p));
      }
    }
  }
  CHECK(shapes.size() == 1 + 3 * 4);
  CHECK(uses.size() == 6 * 6 * 4);
}

TEST_CASE("a method uses only the modules and sizes that it lists") {
  const Method narrow = changedChocolate({{"max_states", "2"},
                                          {"max_transitions", "1"},
                                          {"behaviours", "['stop', 'repulsion']"},
                                          {"conditions", "['neighbour-count']"}});
  for (const StateMachine& machine : sampleMachines(narrow)) {
    REQUIRE(machine.states.size() <= 2);
    for (const State& state : machine.states) {
      REQUIRE((state.behaviour.id == kStop || state.behaviour.id == kRepulsion));
      REQUIRE(state.transitions.size() == machine.states.size() - 1);
      for (const Transition& exit : state.transitions)
        REQUIRE(exit.condition.id == kNeighbourCount);
    }
  }
  checkMentions(refusalOf([] { changedChocolate({{"behaviours.0", "explore"}}); }),
                "unknown name \"explore\"");
  checkMentions(refusalOf([] { changedChocolate({{"behaviours.0", "stop"}}); }), "listed twice");
}

TEST_CASE_FIXTURE(Foraging20, "a space with nothing to choose still gives its one controller") {
  const Method fixed = changedChocolate({{"max_states", "1"}, {"behaviours", "['stop']"}});
  CHECK(toText(designController(world, fixed, 200, 1).controller) == "--nstates 1 --s0 1");
}

TEST_CASE_FIXTURE(Foraging20, "the evaluator pairs instances and refuses to overspend") {
  const Controller explorer = parseController("--nstates 1 --s0 0 --rwm0 5");
  EpisodeEvaluator evaluator(world, 7, 1);
  const std::vector<Trial<Controller>> trials{
      {&explorer, 0}, {&explorer, 1}, {&explorer, 2}, {&explorer, 0}};
  const std::vector<double> scores = evaluator.evaluate(trials);
  CHECK(scores[0] == scores[3]);
  CHECK(Moments(scores).sd() > 0);
  CHECK_THROWS_AS(evaluator.evaluate(trials), std::logic_error);
  CHECK(evaluator.used() == 4);
}

TEST_CASE_FIXTURE(Foraging20, "a design keeps to its budget and beats plain exploration") {
  std::atomic<std::size_t> episodes = 0;
  const Design design = designController(world, loadMethod("chocolate"), 20'000, 1,
                                         [&](std::size_t more) { episodes += more; });
  CHECK(static_cast<std::int64_t>(episodes) == design.episodesUsed);
  CHECK(design.episodesUsed <= 20'000);
  CHECK(design.episodesUsed > 19'000);
  // The best single state, exploration, brings in 16.5 items on ARGoS.
  CHECK(Moments(assess(world, design.controller, 200, 1)).mean() > 20);
}

}  // namespace swarmsmith::test
