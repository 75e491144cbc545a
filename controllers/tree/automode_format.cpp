#include "controllers/tree/automode_format.hpp"

#include <fmt/core.h>

#include "controllers/modules/module_flags.hpp"
#include "core/limits.hpp"

namespace swarmsmith {
namespace {

/// A place has one digit for each level, and AutoMoDe reads five.
constexpr int kMostChildren = 10;
constexpr std::size_t kLongestPlace = 5;

constexpr std::string_view kKindMeaning =
    "a node type: 0 selector, 1 selector*, 2 sequence, 3 sequence*, 4 negation, and below the root "
    "5 action, 6 condition";

/// Grouping and isolation need the flag, and ignore it.
bool hasChanceFlag(const BehaviourSpec& behaviour) { return behaviour.id <= kIsolation; }

TreeNode nodeOfKind(NodeKind kind) {
  TreeNode node;
  node.kind = kind;
  return node;
}

void takeAction(Flags& flags, const std::string& place, TreeNode& node) {
  node.behaviour = takeModule(flags, "a", place, allModules<BehaviourSpec>());
  if (const std::string conflict = findConflict(node.behaviour); !conflict.empty()) {
    flags.fail("min" + place, conflict);
  }
  if (!hasChanceFlag(node.behaviour)) return;
  const double chance =
      flags.take("p" + place, Range::real(0, 1), "the action's chance of success");
  if (takesSuccessChance(node.behaviour)) node.successChance = chance;
}

TreeNode takeNode(Flags& flags, const std::string& place, int& count) {
  const std::string flag = "n" + place;
  TreeNode node = nodeOfKind(static_cast<NodeKind>(
      flags.takeWhole(flag, 0, place == kRootPlace ? kNegation : kCondition, kKindMeaning)));
  if (++count > limits::kTreeNodes) {
    flags.fail(flag,
               fmt::format("the tree has more than the limit of {} nodes", limits::kTreeNodes));
  }
  if (node.kind == kAction) takeAction(flags, place, node);
  if (node.kind == kCondition)
    node.condition = takeModule(flags, "c", place, allModules<ConditionSpec>());
  if (isLeaf(node.kind)) return node;
  if (place.size() == kLongestPlace) {
    flags.fail(
        flag, fmt::format("the tree is deeper than this format's limit of {} levels below the root",
                          kLongestPlace));
  }
  const int children =
      flags.takeWhole("nchild" + place, 1, node.kind == kNegation ? 1 : kMostChildren,
                      fmt::format("the number of children of a {} node", nameOf(node)));
  while (std::ssize(node.children) < children) {
    node.children.push_back(takeNode(flags, childPlace(place, node.children.size()), count));
  }
  return node;
}

/// Conditions, of which any ends the action that follows them.
TreeNode takeMapleSubtree(Flags& flags, const std::string& place) {
  flags.takeWhole("n" + place, 0, 0, "the subtree's type, a selector");
  TreeNode selector = nodeOfKind(kSelector);
  const int conditions =
      flags.takeWhole("nc" + place, 1, kMostChildren - 1, "the number of conditions");
  for (int index = 0; index < conditions; ++index) {
    selector.children.emplace_back(nodeOfKind(kCondition)).condition = takeModule(
        flags, "c", fmt::format("{}x{}", place, index), chocolateModules<ConditionSpec>());
  }
  selector.children.emplace_back(nodeOfKind(kAction)).behaviour =
      takeModule(flags, "a", place, chocolateModules<BehaviourSpec>());
  return selector;
}

void writeNode(const TreeNode& node, const std::string& place, std::string& text) {
  text += fmt::format(" --n{} {}", place, static_cast<int>(node.kind));
  if (node.kind == kAction) {
    text += moduleFlags(node.behaviour, "a", place);
    if (hasChanceFlag(node.behaviour)) text += fmt::format(" --p{} {}", place, node.successChance);
  } else if (node.kind == kCondition) {
    text += moduleFlags(node.condition, "c", place);
  } else {
    text += fmt::format(" --nchild{} {}", place, node.children.size());
  }
  for (std::size_t index = 0; index < node.children.size(); ++index) {
    writeNode(node.children[index], childPlace(place, index), text);
  }
}

}  // namespace

BehaviourTree readAutomodeTree(Flags flags) {
  int count = 0;
  BehaviourTree tree{takeNode(flags, std::string(kRootPlace), count), Dialect::kAutomode};
  flags.refuseUntaken();
  return tree;
}

BehaviourTree readMapleTree(Flags flags) {
  flags.takeWhole("rootnode", 0, 0, "the root's type, a sequence*");
  BehaviourTree tree{nodeOfKind(kSequenceStar), Dialect::kAutomode};
  const int subtrees = flags.takeWhole("nchildsroot", 1, kMostChildren, "the number of subtrees");
  for (int index = 0; index < subtrees; ++index) {
    tree.root.children.push_back(takeMapleSubtree(flags, std::to_string(index)));
  }
  flags.refuseUntaken();
  return tree;
}

std::string toAutomodeText(const TreeNode& root) {
  std::string text;
  writeNode(root, std::string(kRootPlace), text);
  return text.substr(1);
}

}  // namespace swarmsmith
