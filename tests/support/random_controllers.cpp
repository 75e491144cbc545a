#include "tests/support/random_controllers.hpp"

#include <algorithm>
#include <cmath>

#include "controllers/network/wiring.hpp"

namespace swarmsmith::test {
namespace {

template <typename Spec>
Spec randomModule(Random& random, Modules<Spec> modules) {
  const ModuleInfo<Spec>& info = modules[random.below(modules.size())];
  Spec spec{info.id};
  for (const ModuleParameter<Spec>& parameter : info.parameters) {
    const double value = random.uniform(parameter.tuned.low, parameter.tuned.high);
    spec.*parameter.field = parameter.tuned.whole ? std::round(value) : value;
  }
  return spec;
}

TreeNode randomLeaf(Random& random) {
  // Few signals and small counts, so that robots hear each other and verdicts vary.
  const double signal = pickOf(random, std::array{1.0, 1.0, 6.0, 7.0});
  TreeNode node;
  if (random.below(2) == 0) {
    node.kind = kCondition;
    ConditionSpec& condition = node.condition = randomModule(random, allModules<ConditionSpec>());
    if (condition.signal > 0) condition.signal = signal;
    if (condition.w == 0 && random.below(2) == 0) condition.p = std::round(condition.p);
    return node;
  }
  BehaviourSpec& behaviour = node.behaviour = randomModule(random, allModules<BehaviourSpec>());
  if (behaviour.signal > 0)
    behaviour.signal = behaviour.id == kEmitSignal && signal == 7 ? 0 : signal;
  behaviour.fewestNeighbours = std::floor(behaviour.fewestNeighbours / 4);
  behaviour.mostNeighbours = behaviour.fewestNeighbours + std::floor(behaviour.mostNeighbours / 4);
  if (takesSuccessChance(behaviour))
    node.successChance = pickOf(random, std::array{0.0, 0.0, 0.1, 0.5, 1.0});
  return node;
}

TreeNode randomBranch(Random& random, int levels, Dialect dialect) {
  constexpr std::array kKinds{kSelector,     kSelectorStar, kSequence,
                              kSequenceStar, kNegation,     kParallel};
  TreeNode node;
  node.kind = kKinds.at(random.below(kKinds.size() - (dialect == Dialect::kAutomode ? 1 : 0)));
  const int children = node.kind == kNegation ? 1 : 1 + randomBelow(random, 4);
  if (node.kind == kParallel) node.neededSuccesses = 1 + randomBelow(random, children);
  while (std::ssize(node.children) < children) {
    node.children.push_back(levels > 1 && random.below(3) > 0
                                ? randomBranch(random, levels - 1, dialect)
                                : randomLeaf(random));
  }
  return node;
}

}  // namespace

StateMachine randomMachine(Random& random, int mostStates, int mostTransitions) {
  const int count = 1 + randomBelow(random, mostStates);
  StateMachine machine;
  for (int source = 0; source < count; ++source) {
    State state{randomModule(random, chocolateModules<BehaviourSpec>()), {}};
    for (int left = count == 1 ? 0 : randomBelow(random, mostTransitions + 1); left > 0; --left) {
      state.transitions.push_back({targetFromOther(source, randomBelow(random, count - 1)),
                                   randomModule(random, chocolateModules<ConditionSpec>())});
    }
    machine.states.push_back(state);
  }
  return machine;
}

BehaviourTree randomTree(Random& random, int mostLevels) {
  const Dialect dialect = pickOf(random, std::array{Dialect::kStandard, Dialect::kAutomode});
  return {randomBranch(random, mostLevels, dialect), dialect};
}

Network randomNetwork(Random& random, int mostHidden) {
  std::vector<NodeRole> roles(
      static_cast<std::size_t>(pickOf(random, std::array{kRingInputs, kVectorInputs})),
      NodeRole::kInput);
  roles.back() = NodeRole::kBias;
  const auto inputs = static_cast<int>(roles.size());
  const int neurons = 2 + randomBelow(random, mostHidden + 1);
  for (int neuron = 0; neuron < neurons; ++neuron)
    roles.push_back(neuron < 2 ? NodeRole::kOutput : NodeRole::kHidden);
  random.shuffle(std::span(roles));

  Network network;
  std::vector<int> neuronPositions;
  for (const NodeRole role : roles) {
    const auto position = static_cast<int>(network.nodes.size());
    network.nodes.push_back({3 * position + 1, role});
    if (!network.nodes.back().isInput()) neuronPositions.push_back(position);
  }
  const auto anyNeuron = [&] { return neuronPositions[random.below(neuronPositions.size())]; };
  const int fromAnywhere = pickOf(random, std::array{2, 10, 60});
  for (int gene = 0; gene < fromAnywhere + 2 * (neurons - 2); ++gene) {
    network.genes.push_back(
        {gene < fromAnywhere ? randomBelow(random, inputs + neurons) : anyNeuron(), anyNeuron(),
         random.uniform(-1, 1), random.below(8) > 0, random.below(2) > 0, gene + 1.0});
  }
  return network;
}

Controller randomController(Random& random) {
  const std::size_t architecture = random.below(3);
  if (architecture == 0) return randomMachine(random);
  if (architecture == 1) return randomTree(random);
  return randomNetwork(random);
}

}  // namespace swarmsmith::test
