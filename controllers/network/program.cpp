#include "controllers/network/program.hpp"

#include <algorithm>
#include <climits>
#include <deque>
#include <stdexcept>

namespace swarmsmith {
namespace {

constexpr int kNeverFires = INT_MAX;

std::size_t fromOf(const Gene& gene) { return static_cast<std::size_t>(gene.from); }
std::size_t toOf(const Gene& gene) { return static_cast<std::size_t>(gene.to); }

/// For each node, the positions of the enabled genes at one of its ends.
using GenesByNode = std::vector<std::vector<std::size_t>>;

GenesByNode groupGenes(const Network& network, std::size_t (*endOf)(const Gene&)) {
  GenesByNode groups(network.nodes.size());
  for (std::size_t gene = 0; gene < network.genes.size(); ++gene) {
    if (network.genes[gene].isEnabled) groups.at(endOf(network.genes[gene])).push_back(gene);
  }
  return groups;
}

std::vector<std::size_t> inputsFirst(const Network& network, std::vector<std::size_t> genes) {
  std::ranges::stable_partition(genes, [&](std::size_t gene) {
    return network.nodes[fromOf(network.genes[gene])].isInput();
  });
  return genes;
}

/// NEAT marks a neuron as active when an input or a marked neuron feeds it, and marks them in their
/// order. So a mark moves forward within a sweep, and backward in the next, whatever the weights.
std::vector<int> findFirstSweeps(const Network& network) {
  const GenesByNode outgoing = groupGenes(network, fromOf);
  std::vector<int> firstSweeps(network.nodes.size(), kNeverFires);
  std::deque<std::pair<std::size_t, int>> marks;
  for (std::size_t node = 0; node < network.nodes.size(); ++node) {
    if (network.nodes[node].isInput()) marks.emplace_back(node, 1);
  }
  while (!marks.empty()) {
    const auto [node, sweep] = marks.front();
    marks.pop_front();
    if (firstSweeps[node] != kNeverFires) continue;
    firstSweeps[node] = sweep;
    for (const std::size_t gene : outgoing[node]) {
      const std::size_t target = toOf(network.genes[gene]);
      if (network.nodes[node].isInput() || target > node) {
        marks.emplace_front(target, sweep);
      } else {
        marks.emplace_back(target, sweep + 1);
      }
    }
  }
  return firstSweeps;
}

}  // namespace

std::vector<NetworkInput> inputLayout(int count) {
  std::vector<NetworkInput> inputs;
  const auto add = [&](std::size_t repeats, std::string_view name, Senses senses) {
    inputs.insert(inputs.end(), repeats, {name, senses});
  };
  const bool hasRings = count == kRingInputs;
  add(hasRings ? 8 : 4, "proximity", hasRings ? kProximitySense | kRaysSense : kProximitySense);
  add(hasRings ? 8 : 4, "light", kLightSense);
  add(hasRings ? 3 : 1, "ground", kGroundSense);
  add(1, "neighbour count", kCountSense);
  add(4, "neighbours", kNeighboursSense);
  add(1, "bias", 0);
  if (std::ssize(inputs) != count) throw std::invalid_argument("a network needs 25 or 15 inputs");
  return inputs;
}

NetworkProgram::NetworkProgram(const Network& network)
    : isNodeLive(network.nodes.size()), isGeneLive(network.genes.size()) {
  constexpr int kUnplaced = -1;
  // Each node's position among the inputs or among the neurons.
  std::vector<int> positions(network.nodes.size(), kUnplaced);
  std::vector<std::size_t> placed;
  const auto place = [&](std::size_t node) {
    if (positions[node] != kUnplaced) return;
    positions[node] = static_cast<int>(placed.size());
    placed.push_back(node);
  };
  for (std::size_t node = 0; node < network.nodes.size(); ++node) {
    if (network.nodes[node].isInput()) positions[node] = inputCount++;
    if (network.nodes[node].role == NodeRole::kOutput) place(node);
  }
  if (placed.size() != 2) throw std::invalid_argument("a network needs two outputs");
  const std::vector<NetworkInput> inputs = inputLayout(inputCount);
  const std::vector<int> firstSweeps = findFirstSweeps(network);
  warmUpSweeps = std::max(firstSweeps[placed[0]], firstSweeps[placed[1]]);

  // Backward from the wheels, placing each neuron when it is first met.
  const GenesByNode incoming = groupGenes(network, toOf);
  while (neurons.size() < placed.size()) {
    const std::size_t node = placed[neurons.size()];
    isNodeLive[node] = firstSweeps[node] != kNeverFires;
    Neuron neuron{0, 0, firstSweeps[node]};
    for (const std::size_t index : inputsFirst(network, incoming[node])) {
      const Gene& gene = network.genes[index];
      const std::size_t source = fromOf(gene);
      if (firstSweeps[source] == kNeverFires) continue;
      place(source);
      isNodeLive[source] = isGeneLive[index] = true;
      synapses.push_back({positions[source], static_cast<float>(gene.weight)});
      if (network.nodes[source].isInput()) {
        ++neuron.fromInputs;
        senses |= inputs[static_cast<std::size_t>(positions[source])].senses;
      } else {
        ++neuron.fromNeurons;
      }
    }
    neurons.push_back(neuron);
  }
  // Further sweeps can only change what neurons tell each other.
  if (std::ranges::count(neurons, 0, &Neuron::fromNeurons) == std::ssize(neurons)) warmUpSweeps = 1;
}

}  // namespace swarmsmith
