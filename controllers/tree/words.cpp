#include "controllers/tree/words.hpp"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "controllers/modules/compile.hpp"
#include "controllers/modules/words.hpp"
#include "controllers/tree/program.hpp"

namespace swarmsmith {
namespace {

std::string wrapWords(const ConditionSpec& condition, const ModuleSettings& settings) {
  if (!settings.wrapsNeighbourCount || condition.w == 0) return "";
  const bool holds = chanceOf(compile(condition, settings), epuck::kGray,
                              static_cast<int>(condition.p) + 1) > 0.5F;
  return fmt::format("; but by a bug {} when it hears more than {}", holds ? "always" : "never",
                     condition.p);
}

/// The nodes that can be ticked when every robot runs this tree, and so hears only what it sends.
std::set<const TreeNode*> findLiveNodes(const BehaviourTree& tree) {
  for (Signals heard = 0;;) {
    const TreeProgram program(tree, heard);
    std::set<const TreeNode*> live;
    Signals sent = heard;
    for (const TreeProgram::Source& source : program.sources) {
      const TreeNode& node = *source.node;
      if (node.behaviour.id != kMeeting || source.canRun) live.insert(&node);
      const Action action = actionOf(node.behaviour, 0);
      if (emits(action) && action.signal != epuck::kNoSignal)
        sent |= 1U << action.signal | 1U << epuck::kAnySignal;
    }
    if (std::exchange(heard, sent) == sent) return live;
  }
}

std::string nodeWords(const TreeNode& node, const ModuleSettings& settings) {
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
      return "succeed " + describe(node.condition) + wrapWords(node.condition, settings);
    default:
      if (node.successChance == 0) return describe(node.behaviour);
      return fmt::format("{}; succeed instead with probability {}", describe(node.behaviour),
                         node.successChance);
  }
}

void describeNode(const TreeNode& node, const std::string& place, std::size_t depth,
                  const ModuleSettings& settings, const std::set<const TreeNode*>& live,
                  std::string& text) {
  text += fmt::format("{:{}}{} {}{}\n", "", 2 * depth, place, nodeWords(node, settings),
                      live.contains(&node) ? "" : kNeverRuns);
  for (std::size_t index = 0; index < node.children.size(); ++index) {
    describeNode(node.children[index], childPlace(place, index), depth + 1, settings, live, text);
  }
}

}  // namespace

std::string describe(const BehaviourTree& tree) {
  std::string text =
      "A behaviour tree, ticked from its root every 0.1 s. The wheels stop when the root succeeds "
      "or fails.\n";
  if (tree.dialect == Dialect::kAutomode) {
    text +=
        "It runs as in AutoMoDe's tree program: with later and wider turns, and with two bugs, by "
        "one of\nwhich selector* never fails.\n";
  }
  text += '\n';
  describeNode(tree.root, std::string(kRootPlace), 0, tree.settings(), findLiveNodes(tree), text);
  return text;
}

}  // namespace swarmsmith
