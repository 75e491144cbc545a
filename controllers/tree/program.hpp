#pragma once

#include <vector>

#include "controllers/scalar.hpp"
#include "controllers/tree/tree.hpp"

namespace swarmsmith {

/// A set of signals, as bits.
using Signals = unsigned;

/// The nodes of a tree that can ever be ticked, laid out for the shared text. It borrows the tree.
struct TreeProgram {
  struct Source {
    const TreeNode* node = nullptr;
    /// Its position among all the tree's nodes, depth first.
    int number = 0;
    /// False of a node that always succeeds or fails at once.
    bool canRun = false;
  };

  /// Only the `audible` signals are ever heard.
  explicit TreeProgram(const BehaviourTree& tree, Signals audible = ~0U);

  /// What its modules use.
  [[nodiscard]] Senses senses() const;

  std::vector<NodeShape> shapes;
  std::vector<Source> sources;
};

inline Senses sensesOf(const BehaviourTree& tree) { return TreeProgram(tree).senses(); }

}  // namespace swarmsmith
