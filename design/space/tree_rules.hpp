#pragma once

#include <vector>

#include "controllers/tree/tree.hpp"
#include "design/space/module_set.hpp"

namespace swarmsmith {

/// The trees of a method: a root, its branches, and the leaves of those that are no leaves
/// themselves. A negation stands only over a condition, and counts as a leaf.
struct TreeRules {
  /// Each a list of `NodeKind`s.
  std::vector<int> roots;
  std::vector<int> branches;
  std::vector<int> firstLeaves;
  std::vector<int> laterLeaves;
  int maxBranches = 0;
  int minLeaves = 0;
  int maxLeaves = 0;
  int maxActions = 0;
  int maxConditions = 0;
  bool tunesSuccess = false;
  ModuleSet<BehaviourSpec> behaviours;
  ModuleSet<ConditionSpec> conditions;

  /// Maple's by default.
  static TreeRules read(Settings& settings, int digits);

  /// The root has depth 0.
  [[nodiscard]] const std::vector<int>& kindsAt(int depth, std::size_t position) const;
  [[nodiscard]] Range childrenAt(int depth) const {
    return depth == 0 ? Range::integer(1, maxBranches) : Range::integer(minLeaves, maxLeaves);
  }

  /// A random subtree for that place. A full one has a leaf only where nothing else can stand.
  [[nodiscard]] TreeNode grow(int depth, std::size_t position, bool isFull, Random& random) const;
  /// Gives an action its chance of success, or takes it away, to suit its behaviour.
  void drawSuccess(TreeNode& action, Random& random) const;
};

inline bool hasBranches(int kind) { return kind < kNegation; }

}  // namespace swarmsmith
