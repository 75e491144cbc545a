#pragma once

#include <cstdint>
#include <vector>

namespace swarmsmith {

/// Numbered as in genome files. A bias is an input like any other.
enum class NodeRole : std::uint8_t { kHidden, kInput, kOutput, kBias };

struct NetworkNode {
  /// Its name in files.
  int id = 0;
  NodeRole role = NodeRole::kHidden;

  [[nodiscard]] bool isInput() const { return role == NodeRole::kInput || role == NodeRole::kBias; }
  bool operator==(const NetworkNode&) const = default;
};

struct Gene {
  /// Positions in `Network::nodes`.
  int from = 0;
  int to = 0;
  double weight = 0;
  bool isEnabled = true;
  /// These two matter only to evolution.
  bool isRecurrent = false;
  double innovation = 0;

  bool operator==(const Gene&) const = default;
};

/// A neural network of any topology. Inputs bind to sensors in their order, and the two outputs to
/// the left and the right wheel.
struct Network {
  std::vector<NetworkNode> nodes;
  std::vector<Gene> genes;

  bool operator==(const Network&) const = default;
};

}  // namespace swarmsmith
