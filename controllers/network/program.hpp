#pragma once

#include <string_view>
#include <vector>

#include "controllers/network/network.hpp"
#include "controllers/network/wiring.hpp"
#include "controllers/senses.hpp"

namespace swarmsmith {

struct NetworkInput {
  std::string_view name;
  Senses senses = 0;
};

/// The inputs of the layout that has `count`: `kRingInputs` or `kVectorInputs`.
std::vector<NetworkInput> inputLayout(int count);

/// The part of a network that can affect the wheels, laid out for the shared text.
struct NetworkProgram {
  explicit NetworkProgram(const Network& network);

  [[nodiscard]] Wiring wiring() const {
    return {neurons.data(), static_cast<int>(neurons.size()), synapses.data(), warmUpSweeps};
  }

  int inputCount = 0;
  std::vector<Neuron> neurons;
  std::vector<Synapse> synapses;
  int warmUpSweeps = 0;
  Senses senses = 0;
  /// By node and by gene: whether it fires and leads to a wheel.
  std::vector<bool> isNodeLive;
  std::vector<bool> isGeneLive;
};

inline Senses sensesOf(const Network& network) { return NetworkProgram(network).senses; }

}  // namespace swarmsmith
