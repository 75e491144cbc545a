#include "controllers/network/words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "controllers/modules/words.hpp"
#include "controllers/network/program.hpp"

namespace swarmsmith {

std::vector<std::string> nodeNames(const Network& network) {
  const std::vector<NetworkInput> inputs =
      inputLayout(static_cast<int>(std::ranges::count_if(network.nodes, &NetworkNode::isInput)));
  std::vector<std::string> names;
  auto input = inputs.begin();
  int outputs = 0;
  for (const NetworkNode& node : network.nodes) {
    std::string name = "hidden";
    if (node.role == NodeRole::kOutput) name = outputs++ == 0 ? "left wheel" : "right wheel";
    if (node.isInput()) {
      name = input->name;
      if (std::ranges::count(inputs, name, &NetworkInput::name) > 1) {
        name +=
            fmt::format(" {}", input - std::ranges::find(inputs, name, &NetworkInput::name) + 1);
      }
      ++input;
    }
    names.push_back(name);
  }
  return names;
}

std::string describe(const Network& network) {
  const NetworkProgram program(network);
  std::vector<std::string> names = nodeNames(network);
  for (std::size_t node = 0; node < names.size(); ++node)
    names[node] = fmt::format("node {} ({})", network.nodes[node].id, names[node]);
  std::vector<std::string> geneLines(network.nodes.size());
  for (std::size_t index = 0; index < network.genes.size(); ++index) {
    const Gene& gene = network.genes[index];
    geneLines.at(static_cast<std::size_t>(gene.to)) += fmt::format(
        "  {:<11} {:>+10.5g} x {}{}{}\n", fmt::format("weight{}", index), gene.weight,
        names.at(static_cast<std::size_t>(gene.from)), gene.isEnabled ? "" : ", disabled",
        program.isGeneLive[index] ? "" : kNeverRuns);
  }
  std::string text = fmt::format(
      "A neural network with {} inputs ({}), {} hidden nodes and {} genes. Each neuron is a "
      "sigmoid of\nthe sum below it, and sees other neurons as they were a tick before.\n",
      program.inputCount, program.inputCount == kRingInputs ? "RM1.1" : "RM1.2",
      std::ranges::count(network.nodes, NodeRole::kHidden, &NetworkNode::role),
      network.genes.size());
  for (std::size_t node = 0; node < network.nodes.size(); ++node) {
    if (network.nodes[node].isInput()) continue;
    const bool isStuck = !program.isNodeLive[node] && network.nodes[node].role == NodeRole::kOutput;
    text += fmt::format("\n{}{}{}\n{}", names[node], isStuck ? ", always in full reverse" : "",
                        program.isNodeLive[node] ? "" : kNeverRuns, geneLines[node]);
  }
  return text;
}

}  // namespace swarmsmith
