#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "core/builtins.hpp"
#include "design/evolution/grammar.hpp"
#include "design/local/temperature.hpp"
#include "design/smac/forest.hpp"
#include "design/space/state_machine_moves.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/methods.hpp"

namespace swarmsmith::test {
namespace {

template <typename Spec>
bool isTuned(const Spec& spec) {
  return std::ranges::all_of(infoOf(spec).parameters, [&](const ModuleParameter<Spec>& parameter) {
    return parameter.tuned.contains(spec.*parameter.field);
  });
}

/// The thesis's criteria V1 to V4.
bool isValidMachine(const StateMachine& machine) {
  const auto count = static_cast<int>(machine.states.size());
  bool isValid = count >= 1 && count <= 4;
  int source = 0;
  for (const auto& [behaviour, exits] : machine.states) {
    isValid = isValid && behaviour.id < 6 && isTuned(behaviour) && exits.empty() == (count == 1) &&
              exits.size() <= 4;
    for (const auto& [target, condition] : exits) {
      isValid = isValid && target >= 0 && target < count && target != source && condition.id < 6 &&
                isTuned(condition);
    }
    ++source;
  }
  return isValid;
}

bool isMapleTree(const TreeNode& root) {
  return root.kind == kSequenceStar && !root.children.empty() && root.children.size() <= 4 &&
         std::ranges::all_of(root.children, [](const TreeNode& branch) {
           const std::vector<TreeNode>& leaves = branch.children;
           return branch.kind == kSelector && leaves.size() == 2 && leaves[0].kind == kCondition &&
                  isTuned(leaves[0].condition) && leaves[1].kind == kAction &&
                  leaves[1].behaviour.id < 6 && isTuned(leaves[1].behaviour);
         });
}

bool fitsCedrata(const TreeNode& node, int depth, std::array<int, 2>& leaves) {
  if (isLeaf(node.kind)) {
    const bool isChocolates = node.behaviour.id > kStop && node.behaviour.id < kGrouping;
    return depth > 0 && ++leaves.at(node.kind == kAction ? 0 : 1) <= 4 && !isChocolates &&
           isTuned(node.behaviour) && isTuned(node.condition);
  }
  return depth < 2 && node.kind < kNegation && node.children.size() <= 3 &&
         std::ranges::all_of(
             node.children,
             [&](const TreeNode& child) { return fitsCedrata(child, depth + 1, leaves); });
}

bool isValidFor(const std::string& method, const Controller& controller) {
  if (parseController(toText(controller)) != controller) return false;
  if (const auto* machine = std::get_if<StateMachine>(&controller)) return isValidMachine(*machine);
  if (const auto* network = std::get_if<Network>(&controller)) {
    return network->genes.size() == 50 && std::ranges::all_of(network->genes, [](const Gene& gene) {
             return std::abs(gene.weight) <= 5;
           });
  }
  const TreeNode& root = std::get<BehaviourTree>(controller).root;
  std::array<int, 2> leaves{};
  return method.starts_with("cedrata") ? fitsCedrata(root, 0, leaves) : isMapleTree(root);
}

std::pair<std::size_t, std::size_t> sizeOf(const StateMachine& machine) {
  std::size_t transitions = 0;
  for (const State& state : machine.states) transitions += state.transitions.size();
  return {machine.states.size(), transitions};
}

std::vector<double> temperaturesOf(const std::string& restart) {
  const Config config(
      "temperature = 8\ncooling = 0.5\nrestart_period = 30\nrestart = '" + restart + "'", "test");
  Settings settings({config.root()});
  Temperature temperature(settings);
  std::vector<double> values;
  for (int step = 1; step <= 7; ++step) {
    temperature.advance(step == 2 ? 1 : -1, std::int64_t{10} * step, 79);
    values.push_back(temperature.now());
  }
  return values;
}

}  // namespace

TEST_CASE("every perturbation, mutation and crossover yields a valid controller") {
  const Mission mission = loadMission("aac");
  const NoiseModel model;
  for (const char* name : {"cherry", "icepop", "cherry-bt-random", "cherry-bt-gp", "cedrata",
                           "cedrata-gp", "cedrata-ge", "evostick", "schwarzwaelder3"}) {
    INFO(std::string(name));
    // Luck alone decides, so the search wanders.
    Random random(21);
    std::set<std::string> seen;
    const FunctionEngine engine([&](const Episode& episode) {
      if (seen.insert(toText(episode.controllers[0])).second)
        REQUIRE(isValidFor(name, episode.controllers[0]));
      return random.uniform();
    });
    static_cast<void>(
        designController({{&mission, 1}, &model, &engine}, loadMethod(name), {20'000}));
    CHECK(seen.size() > 800);
  }
}

TEST_CASE("each of the eleven perturbations makes its own kind of change") {
  const MachineModules modules{{wholeNumbers(0, 5)}, {wholeNumbers(0, 5)}};
  const auto machine = std::get<StateMachine>(
      parseController("--nstates 3 --s0 0 --rwm0 7 --n0 2 --n0x0 0 --c0x0 0 --p0x0 0.9 --n0x1 1 "
                      "--c0x1 1 --p0x1 0.5 "
                      "--s1 4 --att1 2 --n1 1 --n1x0 0 --c1x0 2 --p1x0 0.1 --s2 1 --n2 2 --n2x0 0 "
                      "--c2x0 5 --p2x0 0.2 --n2x1 1 --c2x1 3 --p2x1 2 --w2x1 4"));
  using Sizes = std::set<std::pair<std::size_t, std::size_t>>;
  const std::vector<Sizes> structural{{{3, 6}}, {{3, 4}}, {{4, 7}}, {{2, 2}}};
  Random random(22);
  for (std::size_t move = 0; move < kMachineMoves; ++move) {
    CAPTURE(move);
    Sizes sizes;
    for (int round = 0; round < 200; ++round) {
      StateMachine moved = machine;
      applyMove(static_cast<int>(move), moved, modules, random);
      if (moved == machine) continue;
      REQUIRE(isValidMachine(moved));
      sizes.insert(sizeOf(moved));
      const bool keepsBehaviours = std::ranges::equal(moved.states, machine.states, {},
                                                      &State::behaviour, &State::behaviour);
      REQUIRE(keepsBehaviours == (move <= 1 || move == 4 || move == 5 || move == 7 || move == 9));
    }
    CHECK(sizes == (move < structural.size() ? structural[move] : Sizes{{3, 5}}));
  }
}

TEST_CASE("a state that holds a machine together is never removed") {
  const auto chain = std::get<StateMachine>(
      parseController("--nstates 3 --s0 1 --n0 1 --n0x0 0 --c0x0 5 --p0x0 1 --s1 2 --n1 2 --n1x0 0 "
                      "--c1x0 5 --p1x0 1 --n1x1 1 --c1x1 5 --p1x1 1 "
                      "--s2 3 --n2 1 --n2x0 1 --c2x0 5 --p2x0 1"));
  Random random(23);
  for (int round = 0; round < 50; ++round) {
    StateMachine moved = chain;
    applyMove(3, moved, {}, random);
    CHECK(moved.states.at(1).behaviour.id == kPhototaxis);
  }
}

TEST_CASE("the temperature cools and restarts by each scheme") {
  CHECK(temperaturesOf("none") == std::vector<double>{4, 2, 1, 0.5, 0.25, 0.125, 0.0625});
  CHECK(temperaturesOf("fixed") == std::vector<double>{4, 2, 8, 4, 2, 8, 4});
  CHECK(temperaturesOf("reheat") == std::vector<double>{4, 2, 4, 2, 1, 4, 2});
  CHECK(temperaturesOf("once") == std::vector<double>{4, 2, 1, 8, 4, 2, 1});
}

TEST_CASE("a grammar derives leftmost first, and its mistakes are named") {
  const Grammar grammar(
      "# sums\r\n<e> ::= (<e>+<e>) | <v> # either\r\n<v> ::= <x>\r\n  | y |\r\n z\r\n<x> ::= x",
      "g");
  const auto derived =
      grammar.derive(std::array{4, 1, 3, 7, 5, 99}).value_or(Grammar::Derivation{});
  CHECK(derived.text == "(x+z)");
  CHECK(derived.codonsUsed == 5);
  CHECK_FALSE(grammar.derive(std::array{0, 1, 0}));
  CHECK_FALSE(Grammar("<a> ::= <a>", "g").derive({}));
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "g: the grammar has no rules"},
      {"<a> ::= x\n<a> ::= y", "g:2: <a> has a rule already"},
      {"<all> ::= <al>", R"(g:1: "<al>" has no rule; did you mean "<all>"?)"},
      {"<a> ::= x\n<b> = y", "g:2: found \"<b> = y\", expected <name> ::="},
      {"<a> ::=", "<a> has no choices"}};
  for (const auto& mistake : mistakes)
    checkMentions(refusalOf([&] { Grammar(mistake.first, "g"); }), mistake.second);
}

TEST_CASE(
    "the forest learns steps, categories and inactivity, and is unsure where it has no data") {
  const auto truth = [](const Bins& bins) {
    return 1000.0 + (bins[0] > 12 ? 3 : 0) + (bins[1] % 2 == 0 ? 2 : 0) + (bins[2] == 0 ? 1 : 0);
  };
  Random random(24);
  const auto draw = [&] {
    const auto below = [&](std::size_t count) {
      return static_cast<std::uint8_t>(random.below(count));
    };
    return Bins{static_cast<std::uint8_t>(1 + below(31)), static_cast<std::uint8_t>(1 + below(6)),
                below(3), below(32)};
  };
  std::vector<Observation> observations(1500);
  for (Observation& observation : observations) {
    observation.bins = draw();
    observation.mean = truth(observation.bins) + 0.3 * random.normal();
  }
  const std::vector<bool> isCategorical{false, true, false, false};
  const Forest forest(observations, isCategorical, {}, 1);
  const Forest novice({observations.data(), 20}, isCategorical, {}, 1);
  Moments errors;
  Moments doubtRatio;
  for (int round = 0; round < 500; ++round) {
    const Bins bins = draw();
    errors.add(std::abs(forest.predict(bins).mean - truth(bins)));
    doubtRatio.add(novice.predict(bins).variance > forest.predict(bins).variance ? 1 : 0);
  }
  CHECK(errors.mean() < 0.15);
  CHECK(doubtRatio.mean() > 0.9);
}

}  // namespace swarmsmith::test
