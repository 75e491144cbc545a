#include "design/space/network_space.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <map>

#include "controllers/network/wiring.hpp"
#include "core/limits.hpp"
#include "design/space/module_set.hpp"

namespace swarmsmith {
namespace {

class NetworkSpace final : public Architecture {
 public:
  explicit NetworkSpace(Settings& settings) {
    const int inputs = settings.choice("inputs", {"rm1.1", "rm1.2"}, "The input layout.") == 0
                           ? kRingInputs
                           : kVectorInputs;
    const int hidden = settings.integer("hidden", 0, 0, 100, "Nodes in a hidden layer.");
    const double bound =
        settings.number("max_weight", 5, Range::positive(limits::kWeight), "No weight is larger.");
    space.digits = readDigits(settings, 4);

    addNodes(inputs - 1, NodeRole::kInput);
    addNodes(1, NodeRole::kBias);
    addNodes(2, NodeRole::kOutput);
    addNodes(hidden, NodeRole::kHidden);
    const std::vector<int> outputs = wholeNumbers(inputs, inputs + 1);
    std::vector<int> middle = wholeNumbers(inputs + 2, inputs + 1 + hidden);
    connect(wholeNumbers(0, inputs - 1), hidden == 0 ? outputs : middle);
    middle.push_back(inputs - 1);
    if (hidden > 0) connect(middle, outputs);
    while (space.parameters.size() < blank_.genes.size()) {
      space.add({fmt::format("weight{}", space.parameters.size()),
                 {},
                 Range::real(-bound, bound),
                 {},
                 {}});
    }
  }

  [[nodiscard]] Controller decode(const Configuration& configuration) const override {
    Network network = blank_;
    for (std::size_t gene = 0; gene < configuration.size(); ++gene)
      network.genes[gene].weight = configuration[gene].value_or(0);
    return network;
  }

  [[nodiscard]] Configuration encode(const Controller& controller) const override {
    Configuration configuration(blank_.genes.size(), std::nullopt);
    const auto* network = std::get_if<Network>(&controller);
    for (std::size_t gene = 0; network != nullptr && gene < configuration.size(); ++gene) {
      configuration[gene] = gene < network->genes.size() ? network->genes[gene].weight : 0;
    }
    return configuration;
  }

  /// With the same nodes, its genes may come in any order, and missing ones weigh 0.
  [[nodiscard]] Controller adopt(const Controller& controller) const override {
    const auto* network = std::get_if<Network>(&controller);
    if (network == nullptr || !std::ranges::equal(network->nodes, blank_.nodes, {},
                                                  &NetworkNode::role, &NetworkNode::role))
      return controller;
    Network adopted = blank_;
    for (const Gene& gene : network->genes) {
      if (!gene.isEnabled) continue;
      const auto position = positions_.find({gene.from, gene.to});
      if (position == positions_.end()) return controller;
      adopted.genes[position->second].weight += gene.weight;
    }
    return adopted;
  }

  [[nodiscard]] Controller minimal() const override { return blank_; }

 private:
  void addNodes(int count, NodeRole role) {
    for (int added = 0; added < count; ++added)
      blank_.nodes.push_back({static_cast<int>(blank_.nodes.size()) + 1, role});
  }

  void connect(const std::vector<int>& sources, const std::vector<int>& targets) {
    for (const int from : sources) {
      for (const int to : targets) {
        positions_[{from, to}] = blank_.genes.size();
        blank_.genes.push_back(
            {from, to, 0, true, false, static_cast<double>(blank_.genes.size() + 1)});
      }
    }
  }

  Network blank_;
  std::map<std::pair<int, int>, std::size_t> positions_;
};

}  // namespace

std::unique_ptr<Architecture> readNetworkSpace(Settings& settings) {
  return std::make_unique<NetworkSpace>(settings);
}

}  // namespace swarmsmith
