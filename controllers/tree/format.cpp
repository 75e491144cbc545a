#include "controllers/tree/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "controllers/tree/automode_format.hpp"
#include "core/limits.hpp"
#include "core/scanner.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

constexpr std::string_view kNameMarks = "-*";

/// One node for each name.
const std::vector<TreeNode>& blankNodes() {
  static const std::vector<TreeNode> kNodes = [] {
    std::vector<TreeNode> nodes;
    for (const NodeKind kind :
         {kSelector, kSelectorStar, kSequence, kSequenceStar, kParallel, kNegation}) {
      nodes.emplace_back().kind = kind;
    }
    for (const auto& info : allModules<BehaviourSpec>())
      nodes.emplace_back().behaviour.id = info.id;
    for (const auto& info : allModules<ConditionSpec>()) {
      nodes.emplace_back().kind = kCondition;
      nodes.back().condition.id = info.id;
    }
    return nodes;
  }();
  return kNodes;
}

std::vector<std::string_view> nodeNames() {
  std::vector<std::string_view> names;
  for (const TreeNode& node : blankNodes()) names.push_back(nameOf(node));
  return names;
}

class TreeReader {
 public:
  TreeReader(std::string_view text, const std::string& origin, Flags edits)
      : scanner_(text, origin), edits_(std::move(edits)) {}

  TreeNode readAll() {
    TreeNode root = readNode(std::string(kRootPlace), 1);
    if (!scanner_.isAtEnd())
      scanner_.failExpecting("the end; give one tree, or pick a line as FILE:1");
    edits_.refuseUntaken();
    return root;
  }

 private:
  /// The `name=value` arguments of one node.
  struct Arguments {
    std::string place;
    std::string_view node;
    /// Where the node starts, for messages.
    Scanner start;
    std::map<std::string_view, double> untaken;
    std::vector<std::string_view> allowed;
  };

  TreeNode readName(int depth) {
    if (depth > limits::kTreeDepth) {
      scanner_.fail(
          fmt::format("the tree is deeper than the limit of {} levels", limits::kTreeDepth));
    }
    if (++count_ > limits::kTreeNodes) {
      scanner_.fail(
          fmt::format("the tree has more than the limit of {} nodes", limits::kTreeNodes));
    }
    const std::string_view name = scanner_.word(kNameMarks);
    if (name.empty()) scanner_.failExpecting("a node, such as selector or exploration");
    const auto blank =
        std::ranges::find(blankNodes(), name, [](const TreeNode& node) { return nameOf(node); });
    if (blank == blankNodes().end()) {
      scanner_.fail(fmt::format("unknown node {}; {}", inQuotes(name), suggest(name, nodeNames())));
    }
    scanner_.expect(name);
    return *blank;
  }

  bool readArgument(Arguments& arguments) {
    Scanner ahead = scanner_;
    const std::string_view name = ahead.word();
    if (name.empty() || !ahead.accept(name) || !ahead.accept("=")) return false;
    const std::optional<double> value = ahead.number();
    if (!value) ahead.failExpecting("a number");
    if (!arguments.untaken.emplace(name, *value).second)
      scanner_.fail(inQuotes(name) + " appears twice");
    scanner_ = ahead;
    return true;
  }

  TreeNode readNode(const std::string& place, int depth) {
    Arguments arguments{place, {}, scanner_, {}, {}};
    TreeNode node = readName(depth);
    arguments.node = nameOf(node);
    if (scanner_.accept("(")) {
      while (!scanner_.accept(")")) {
        if (!readArgument(arguments)) {
          if (isLeaf(node.kind))
            scanner_.failExpecting(
                fmt::format("NAME=NUMBER or \")\", as {} has no children", arguments.node));
          node.children.push_back(readNode(childPlace(place, node.children.size()), depth + 1));
        }
        if (!scanner_.isAt(")")) scanner_.expect(",", R"x("," or ")")x");
      }
    }
    complete(node, arguments);
    return node;
  }

  double take(Arguments& arguments, std::string_view name, const Range& allowed,
              std::optional<double> value = std::nullopt) {
    arguments.allowed.push_back(name);
    if (const auto written = arguments.untaken.extract(name)) value = written.mapped();
    const std::string meaning = fmt::format("a parameter of {}", arguments.node);
    if (const auto edit = edits_.takeIfGiven(std::string(name) + arguments.place, allowed, meaning))
      return *edit;
    if (!value || !allowed.contains(*value)) {
      arguments.start.fail(fmt::format("{}: {} is {}; expected {}", arguments.node, name,
                                       value ? fmt::to_string(*value) : "missing",
                                       allowed.describe()));
    }
    return *value;
  }

  template <typename Spec>
  void takeParameters(Arguments& arguments, Spec& spec) {
    for (const ModuleParameter<Spec>& parameter : infoOf(spec).parameters) {
      spec.*parameter.field = take(arguments, parameter.flag, parameter.allowed);
    }
  }

  void complete(TreeNode& node, Arguments& arguments) {
    const auto fail = [&](std::string_view problem) {
      arguments.start.fail(fmt::format("{}: {}", arguments.node, problem));
    };
    const auto children = static_cast<double>(node.children.size());
    if (node.kind == kNegation && children != 1)
      fail(fmt::format("found {} children, expected 1", children));
    if (!isLeaf(node.kind) && children == 0) fail("expected at least one child, in parentheses");
    if (node.kind == kParallel) {
      node.neededSuccesses =
          static_cast<int>(take(arguments, "need", Range::integer(1, children), children));
    }
    if (node.kind == kCondition) takeParameters(arguments, node.condition);
    if (node.kind == kAction) {
      takeParameters(arguments, node.behaviour);
      if (takesSuccessChance(node.behaviour))
        node.successChance = take(arguments, "p", Range::real(0, 1), 0);
      if (const std::string conflict = findConflict(node.behaviour); !conflict.empty())
        fail(conflict);
    }
    for (const auto& [name, value] : arguments.untaken) {
      fail(fmt::format("unknown parameter {}; {}", inQuotes(name),
                       suggest(name, arguments.allowed)));
    }
  }

  Scanner scanner_;
  Flags edits_;
  int count_ = 0;
};

template <typename Spec>
void writeParameters(const Spec& spec, std::vector<std::string>& parts) {
  for (const ModuleParameter<Spec>& parameter : infoOf(spec).parameters) {
    parts.push_back(fmt::format("{}={}", parameter.flag, spec.*parameter.field));
  }
}

std::string nodeText(const TreeNode& node) {
  std::vector<std::string> parts;
  if (node.kind == kAction) writeParameters(node.behaviour, parts);
  if (node.kind == kCondition) writeParameters(node.condition, parts);
  if (node.successChance > 0) parts.push_back(fmt::format("p={}", node.successChance));
  if (node.kind == kParallel) parts.push_back(fmt::format("need={}", node.neededSuccesses));
  for (const TreeNode& child : node.children) parts.push_back(nodeText(child));
  if (parts.empty()) return std::string(nameOf(node));
  return fmt::format("{}({})", nameOf(node), fmt::join(parts, ", "));
}

}  // namespace

bool looksLikeTree(std::string_view text) {
  Scanner scanner(text, "");
  const std::string_view name = scanner.word(kNameMarks);
  scanner.expect(name);
  const std::vector<std::string_view> names = nodeNames();
  if (std::ranges::find(names, name) != names.end()) return scanner.isAtEnd() || scanner.isAt("(");
  return scanner.isAt("(") && text[text.find_last_not_of(kWhiteSpace)] == ')';
}

BehaviourTree readTree(std::string_view text, const std::string& origin, Flags edits) {
  return {TreeReader(text, origin, std::move(edits)).readAll(), Dialect::kStandard};
}

std::string toText(const BehaviourTree& tree) {
  return tree.dialect == Dialect::kStandard ? nodeText(tree.root) : toAutomodeText(tree.root);
}

}  // namespace swarmsmith
