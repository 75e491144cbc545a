#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "controllers/controller.hpp"

namespace swarmsmith {

/// A controller as boxes and arrows, without a layout.
struct Diagram {
  struct Node {
    /// A state's or an action's behaviour, a condition, a kind of branch, or a neuron.
    std::string label;
    std::string parameters;
    /// `behaviour`, `condition`, `branch`, `input`, `hidden` or `output`.
    std::string_view role;
  };
  struct Edge {
    std::size_t from = 0;
    std::size_t to = 0;
    /// A transition's condition.
    std::string label{};
    /// A gene's.
    double weight = 0;
  };

  /// `machine`, `tree` or `network`.
  std::string_view kind;
  /// States and a tree's nodes are numbered as in a trace, so the first is where it starts.
  std::vector<Node> nodes;
  std::vector<Edge> edges;
};

Diagram diagramOf(const Controller& controller);

}  // namespace swarmsmith
