#include <doctest/doctest.h>

#include <atomic>
#include <set>

#include "core/builtins.hpp"
#include "design/design.hpp"
#include "design/irace/sampling.hpp"
#include "sim/mission/read_mission.hpp"
#include "stats/moments.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/methods.hpp"

namespace swarmsmith::test {
namespace {

Method changedChocolate(const Edits& changes) { return changedMethod("chocolate", changes); }

std::vector<StateMachine> sampleMachines(const Method& method) {
  const SamplingModel uniform(method.architecture->parameterSpace());
  Random random(14);
  std::vector<StateMachine> machines;
  for (int draw = 0; draw < 2000; ++draw) {
    const Controller controller = method.architecture->decode(uniform.sample(random));
    REQUIRE(parseController(toText(controller)) == controller);
    machines.push_back(std::get<StateMachine>(controller));
  }
  return machines;
}

struct Foraging20 {
  Mission mission = loadMission("foraging");
  NoiseModel model = loadNoiseModel("design");
  FastEngine engine;
  World world{{&mission, 1}, &model, &engine};
};

}  // namespace

TEST_CASE("Chocolate's space has AutoMoDe's 133 parameters, and reaches every shape") {
  const Method chocolate = loadMethod("chocolate");
  CHECK(chocolate.architecture->parameterSpace().dimensions() == 133);
  CHECK(chocolate.leastBudget() == 1350);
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

TEST_CASE("every method's listing is a method file with the same listing") {
  REQUIRE(builtinsOf("method").size() == 23);
  for (const Builtin& builtin : builtinsOf("method")) {
    const Method method = loadMethod(std::string(builtin.name));
    CHECK(method.name == builtin.name);
    CHECK(method.leastBudget() <= 5000);
    CHECK(readMethod(Config(method.listing, "listing")).listing == method.listing);
  }
  checkMentions(loadMethod("icepop").listing,
                "# Default 125; a number from 0 to 1000000000000.\ntemperature = 125\n");
}

TEST_CASE("a setting reaches the stage that reads it, and any other is refused") {
  checkMentions(changedMethod("cherry-hybrid", {{"samples", "7"}}).listing, "\nsamples = 7\n");
  CHECK(changedMethod("cherry-hybrid", {{"stages.0.share", "3"}}).stages[0].share == 0.75);
  CHECK(changedMethod("schwarzwaelder2", {{"optimiser", "random-search"}}).stages[0].name ==
        "random-search");
  const auto refusal = [](const std::string& name, const Edits& changes) {
    return refusalOf([&] { changedMethod(name, changes); });
  };
  checkMentions(refusal("cherry", {{"temperature", "5"}}),
                R"(unknown key "temperature"; allowed: name, architecture, max_states)");
  checkMentions(refusal("cherry-hybrid", {{"stages.0.samples", "5"}}),
                R"(stages[0]: unknown key "samples")");
  checkMentions(refusal("icepop", {{"optimiser", "f-race"}, {"cooling", "0.5"}}),
                R"(unknown key "cooling")");
  checkMentions(refusal("chocolate", {{"optimiser", "evostick"}}),
                "evostick needs the architecture network; allowed with state-machine: "
                "iterated-f-race, f-race,");
  checkMentions(refusal("chocolate", {{"optimiser", "grammatical-evolution"}}),
                "it has another architecture");
  checkMentions(refusal("cherry-bt-hybrid", {{"stages.1.optimiser", "grammatical-evolution"}}),
                "it can only be the first stage");
  checkMentions(refusal("maple", {{"min_leaves", "3"}}), "expected at most the max_leaves of 2");
  checkMentions(refusal("maple", {{"min_leaves", "5"}, {"max_leaves", "5"}, {"max_actions", "3"}}),
                "rules out nearly every tree");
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
  CHECK(toText(designController(world, fixed, {200}).controller()) == "--nstates 1 --s0 1");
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
  const Design design =
      designController(world, loadMethod("chocolate"),
                       {20'000, 1, {}, {[&](std::size_t more) { episodes += more; }}});
  CHECK(static_cast<std::int64_t>(episodes) == design.episodesUsed);
  CHECK(design.episodesUsed <= 20'000);
  CHECK(design.episodesUsed > 19'000);
  // The best single state, exploration, brings in 16.5 items on ARGoS.
  CHECK(Moments(assess(world, design.controller(), 200, 1)).mean() > 20);
}

}  // namespace swarmsmith::test
