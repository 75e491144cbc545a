#pragma once

#include "design/space/tree_rules.hpp"

namespace swarmsmith {

/// Changes one tree, with uniform choices. A change does nothing where it does not apply, and may
/// break the rules, which the caller checks.
class TreeEditor {
 public:
  TreeEditor(TreeNode& root, const TreeRules& rules, Random& random)
      : root_(&root), rules_(&rules), random_(&random) {}

  // Perturbations P1 to P7 of Kuckling's thesis. Where the rules let them, the first three also
  // apply to the leaves of a branch.
  void addSubtree();
  void removeSubtree();
  void moveSubtree();
  void changeCondition();
  void changeBehaviour();
  void tuneCondition();
  void tuneBehaviour();
  /// For rules that leave a choice of kinds, which Maple's do not.
  void changeKind();

  // The operators of genetic programming.
  void crossWith(TreeNode& otherRoot);
  void regrow();
  void shrink();
  void replaceNode();
  void retune();

 private:
  struct Site {
    TreeNode* node;
    int depth;
    std::size_t position;
  };

  static void collect(const Site& site, std::vector<Site>& sites);
  /// Null if no node passes the test.
  template <typename Test>
  Site anySite(TreeNode& root, Test test);
  Site anyParent();
  TreeNode* anyLeaf(NodeKind kind);
  std::vector<TreeNode>::iterator anyChild(TreeNode& parent, std::size_t beyond = 0);
  void changeModule(TreeNode& leaf);
  void tuneModule(TreeNode& leaf);

  TreeNode* root_;
  const TreeRules* rules_;
  Random* random_;
};

}  // namespace swarmsmith
