#include "interop/formats/automode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "controllers/modules/compile.hpp"
#include "controllers/network/program.hpp"
#include "controllers/tree/automode_format.hpp"
#include "controllers/tree/program.hpp"
#include "core/error.hpp"

namespace swarmsmith {
namespace {

/// How the tree program's modules differ from the standard ones, as far as the tree can feel it.
std::set<std::string_view> differencesFor(const BehaviourTree& tree) {
  std::set<std::string_view> differences;
  for (const auto& [node, number, canRun] : TreeProgram(tree).sources) {
    const int motion =
        node->kind == kAction && canRun ? motionOf(node->behaviour, kStandardModules).id : kStop;
    if (motion == kExploration) differences.insert("its exploration turns at 0.5 and not at 0.1");
    if (motion > kStop) differences.insert("its steering reverses a wheel at half speed at most");
    if (motion == kRepulsion) differences.insert("its repulsion has another gain");
    if (node->kind == kCondition && node->condition.w != 0)
      differences.insert("its neighbour count wraps round above p");
    if (node->kind == kSelectorStar)
      differences.insert("its selector* succeeds when all children fail");
  }
  return differences;
}

bool hasParallelNode(const TreeNode& node) {
  return node.kind == kParallel || std::ranges::any_of(node.children, hasParallelNode);
}

[[noreturn]] void refuseTree(std::string_view reason) {
  throw InputError(
      "AutoMoDe's tree program would not run this tree as swarmsmith does: {}; use --target epuck "
      "or --target argos",
      reason);
}

std::string treeString(const BehaviourTree& tree) {
  if (tree.dialect == Dialect::kAutomode) return toAutomodeText(tree.root);
  if (const auto differences = differencesFor(tree); !differences.empty())
    refuseTree(fmt::format("{}", fmt::join(differences, ", ")));
  if (hasParallelNode(tree.root)) refuseTree("it has no parallel node");
  TreeNode root = tree.root;
  if (isLeaf(root.kind)) root = {kSequence, {tree.root}, {}, 0, {}, 0};
  std::string text = toAutomodeText(root);
  try {
    static_cast<void>(readAutomodeTree(Flags(text, "")));
  } catch (const InputError&) {
    refuseTree("it reads at most ten children of a node, and five levels below the root");
  }
  return text;
}

}  // namespace

std::string toAutomode(const Controller& controller) {
  const auto* tree = std::get_if<BehaviourTree>(&controller);
  return (tree != nullptr ? treeString(*tree) : toText(controller)) + '\n';
}

std::string automodeUsage(const Controller& controller, const std::string& file) {
  if (const auto* network = std::get_if<Network>(&controller)) {
    return fmt::format(
        "Give {} to NEAT-launch after -g, with the controller nn_rm_1dot{}_controller.", file,
        NetworkProgram(*network).inputCount == kRingInputs ? 1 : 2);
  }
  return fmt::format(
      "Paste the line in {} after AutoMoDe's {}.", file,
      std::holds_alternative<StateMachine>(controller) ? "--fsm-config" : "--bt-config");
}

}  // namespace swarmsmith
