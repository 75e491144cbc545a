#include "design/space/tree_rules.hpp"

#include <algorithm>

namespace swarmsmith {
namespace {

std::vector<int> readKinds(Settings& settings, std::string_view key, NodeKind first, NodeKind last,
                           NodeKind fallback, std::string_view meaning) {
  const std::vector<std::string_view> all{"selector",          "selector*", "sequence", "sequence*",
                                          "negated-condition", "action",    "condition"};
  std::vector<int> kinds;
  for (const std::size_t position :
       settings.choices(key, {all.begin() + first, all.begin() + last + 1},
                        {static_cast<std::size_t>(fallback - first)}, meaning)) {
    kinds.push_back(first + static_cast<int>(position));
  }
  return kinds;
}

}  // namespace

TreeRules TreeRules::read(Settings& settings, int digits) {
  constexpr int kMostChildren = 10;
  constexpr int kMostLeaves = kMostChildren * kMostChildren;
  TreeRules rules;
  rules.roots =
      readKinds(settings, "root", kSelector, kSequenceStar, kSequenceStar, "What the root may be.");
  rules.branches = readKinds(settings, "branches", kSelector, kCondition, kSelector,
                             "What its children may be.");
  rules.maxBranches =
      settings.integer("max_branches", 4, 1, kMostChildren, "Its children at most.");
  rules.firstLeaves = readKinds(settings, "first_leaf", kNegation, kCondition, kCondition,
                                "What a branch's first child may be.");
  rules.laterLeaves = readKinds(settings, "later_leaves", kNegation, kCondition, kAction,
                                "What its other children may be.");
  rules.minLeaves =
      settings.integer("min_leaves", 2, 1, kMostChildren, "A branch's children at least.");
  rules.maxLeaves =
      settings.integer("max_leaves", 2, 1, kMostChildren, "A branch's children at most.");
  if (rules.minLeaves > rules.maxLeaves)
    settings.fail("min_leaves",
                  fmt::format("expected at most the max_leaves of {}", rules.maxLeaves));
  rules.maxActions =
      settings.integer("max_actions", kMostLeaves, 1, kMostLeaves, "Actions in the tree at most.");
  rules.maxConditions = settings.integer("max_conditions", kMostLeaves, 1, kMostLeaves,
                                         "Conditions in the tree at most.");
  rules.tunesSuccess = settings.flag(
      "success_chance", false, "Whether Chocolate's behaviours have a tuned chance of success.");
  rules.behaviours =
      ModuleSet<BehaviourSpec>::read(settings, "behaviours", allModules<BehaviourSpec>(), digits);
  rules.conditions =
      ModuleSet<ConditionSpec>::read(settings, "conditions", allModules<ConditionSpec>(), digits);
  return rules;
}

const std::vector<int>& TreeRules::kindsAt(int depth, std::size_t position) const {
  if (depth < 2) return depth == 0 ? roots : branches;
  return position == 0 ? firstLeaves : laterLeaves;
}

TreeNode TreeRules::grow(int depth, std::size_t position, bool isFull, Random& random) const {
  std::vector<int> kinds = kindsAt(depth, position);
  if (isFull && std::ranges::any_of(kinds, hasBranches))
    std::erase_if(kinds, std::not_fn(hasBranches));
  TreeNode node;
  node.kind = static_cast<NodeKind>(random.pick(kinds));
  if (node.kind == kAction) {
    node.behaviour = behaviours.sample(random);
    drawSuccess(node, random);
  } else if (hasBranches(node.kind)) {
    const auto count = static_cast<std::size_t>(drawUniform(childrenAt(depth), 0, random));
    while (node.children.size() < count)
      node.children.push_back(grow(depth + 1, node.children.size(), isFull, random));
  } else {
    TreeNode& condition = node.kind == kNegation ? node.children.emplace_back() : node;
    condition.kind = kCondition;
    condition.condition = conditions.sample(random);
  }
  return node;
}

void TreeRules::drawSuccess(TreeNode& action, Random& random) const {
  const bool isTuned = tunesSuccess && takesSuccessChance(action.behaviour);
  action.successChance = isTuned ? drawUniform(Range::real(0, 1), behaviours.digits, random) : 0;
}

}  // namespace swarmsmith
