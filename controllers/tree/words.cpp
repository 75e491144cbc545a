#include "controllers/tree/words.hpp"

#include <fmt/core.h>

#include <set>

#include "controllers/modules/words.hpp"
#include "controllers/tree/program.hpp"

namespace swarmsmith {
namespace {

std::string nodeWords(const TreeNode& node) {
  switch (node.kind) {
    case kSelector:
      return "selector: try these in turn, until one does not fail";
    case kSelectorStar:
      return "selector*: try these in turn from the running one, until one does not fail";
    case kSequence:
      return "sequence: do these in turn, while they succeed";
    case kSequenceStar:
      return "sequence*: do these in turn from the running one, while they succeed";
    case kNegation:
      return "not: swap success and failure";
    case kParallel:
      return fmt::format("parallel: do all of these; succeed if {} do, fail if that many cannot",
                         node.neededSuccesses);
    case kCondition:
      return "succeed " + describe(node.condition);
    default:
      if (node.successChance == 0) return describe(node.behaviour);
      return fmt::format("{}; succeed instead with probability {}", describe(node.behaviour),
                         node.successChance);
  }
}

void describeNode(const TreeNode& node, const std::string& place, std::size_t depth,
                  const std::set<const TreeNode*>& live, std::string& text) {
  text += fmt::format("{:{}}{} {}{}\n", "", 2 * depth, place, nodeWords(node),
                      live.contains(&node) ? "" : kNeverRuns);
  for (std::size_t index = 0; index < node.children.size(); ++index) {
    describeNode(node.children[index], childPlace(place, index), depth + 1, live, text);
  }
}

}  // namespace

std::string describe(const BehaviourTree& tree) {
  std::set<const TreeNode*> live;
  for (const TreeProgram::Source& source : TreeProgram(tree).sources) live.insert(source.node);
  std::string text =
      "A behaviour tree, ticked from its root every 0.1 s. The wheels stop when the root succeeds "
      "or fails.\n";
  if (tree.dialect == Dialect::kAutomode) {
    text +=
        "It runs as in AutoMoDe's tree program: with later and wider turns, and with two bugs. "
        "Hearing more\nrobots than a condition's count acts as hearing far fewer, and selector* "
        "never fails.\n";
  }
  text += '\n';
  describeNode(tree.root, std::string(kRootPlace), 0, live, text);
  return text;
}

}  // namespace swarmsmith
