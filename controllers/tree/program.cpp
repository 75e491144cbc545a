#include "controllers/tree/program.hpp"

#include <stdexcept>

#include "controllers/modules/compile.hpp"
#include "core/limits.hpp"

namespace swarmsmith {
namespace {

static_assert(limits::kTreeNodes <= 1 << scalar::Tally<unsigned>::kDigits);

/// On which floors a node can return each status. It errs only by allowing too much.
struct Prospects {
  Colours succeeds = 0;
  Colours fails = 0;
  Colours runs = 0;
  /// Of the subtree.
  int nodes = 1;
  std::vector<Prospects> children;
};

constexpr Colours allIf(bool condition) { return condition ? kAllColours : 0; }

bool isAmong(double signal, Signals signals) {
  return (signals >> static_cast<int>(signal) & 1U) != 0;
}

int failuresOf(const TreeNode& parallel) {
  return static_cast<int>(parallel.children.size()) - parallel.neededSuccesses + 1;
}

Prospects prospectsOfAction(const TreeNode& node, Signals audible) {
  const BehaviourSpec& behaviour = node.behaviour;
  const bool canHearTooFew = behaviour.fewestNeighbours >= 1;
  const auto chance = static_cast<float>(node.successChance);
  const auto prospects = [](bool succeeds, bool fails, bool runs) {
    return Prospects{allIf(succeeds), allIf(fails), allIf(runs), 1, {}};
  };
  if (takesSuccessChance(behaviour)) return prospects(chance > 0, false, chance < 1);
  if (behaviour.id == kGrouping) return prospects(true, canHearTooFew, true);
  if (behaviour.id == kIsolation) return prospects(canHearTooFew, true, true);
  if (behaviour.id == kEmitSignal) return prospects(true, false, false);
  const bool canHear = isAmong(behaviour.signal, audible);
  return prospects(canHear, true, canHear || behaviour.id == kAcknowledgement);
}

/// The floors on which each child can be ticked, and last those on which the tick can pass them
/// all, when the node itself is ticked on `floors`.
std::vector<Colours> reachOfChildren(NodeKind kind, const Prospects& node, Colours floors) {
  std::vector<Colours> reach;
  Colours arriving = floors;
  for (const Prospects& child : node.children) {
    // A node with memory comes back to a running child on whatever floor it is by then.
    if (hasMemory(kind) && (arriving & child.runs) != 0) arriving = floors;
    reach.push_back(arriving);
    if (kind != kParallel) arriving &= isSequence(kind) ? child.succeeds : child.fails;
  }
  reach.push_back(arriving);
  return reach;
}

void combineTogether(const TreeNode& node, Prospects& prospects) {
  scalar::Tally<Colours> successes(node.neededSuccesses);
  scalar::Tally<Colours> failures(failuresOf(node));
  for (const Prospects& child : prospects.children) {
    successes.add(child.succeeds);
    failures.add(child.fails);
    prospects.runs |= child.runs;
  }
  prospects.succeeds = successes.reached();
  prospects.fails = failures.reached();
}

void combineInTurn(NodeKind kind, const ModuleSettings& settings, Prospects& prospects) {
  const std::vector<Colours> reach = reachOfChildren(kind, prospects, kAllColours);
  for (std::size_t index = 0; index < prospects.children.size(); ++index) {
    const Prospects& child = prospects.children[index];
    prospects.runs |= reach[index] & child.runs;
    if (isSequence(kind)) prospects.fails |= reach[index] & child.fails;
    if (!isSequence(kind)) prospects.succeeds |= reach[index] & child.succeeds;
  }
  const bool succeedsAtEnd =
      isSequence(kind) || (kind == kSelectorStar && settings.forgivesSelector);
  (succeedsAtEnd ? prospects.succeeds : prospects.fails) |= reach.back();
}

void checkShape(const TreeNode& node, int depth) {
  const auto count = std::ssize(node.children);
  if (depth > limits::kTreeDepth || isLeaf(node.kind) != (count == 0) ||
      (node.kind == kNegation && count != 1) ||
      (node.kind == kParallel && (node.neededSuccesses < 1 || node.neededSuccesses > count))) {
    throw std::invalid_argument("a tree is too deep, or a node has the wrong number of children");
  }
}

Prospects prospectsOf(const TreeNode& node, const ModuleSettings& settings, Signals audible,
                      int depth) {
  checkShape(node, depth);
  if (node.kind == kAction) return prospectsOfAction(node, audible);
  if (node.kind == kCondition) {
    const bool canHold =
        node.condition.id != kReceivingSignal || isAmong(node.condition.signal, audible);
    return {canHold ? coloursWhere(node.condition, true) : 0,
            coloursWhere(node.condition, false),
            0,
            1,
            {}};
  }
  Prospects prospects;
  for (const TreeNode& child : node.children) {
    prospects.children.push_back(prospectsOf(child, settings, audible, depth + 1));
    prospects.nodes += prospects.children.back().nodes;
  }
  if (node.kind == kParallel) {
    combineTogether(node, prospects);
  } else {
    combineInTurn(node.kind, settings, prospects);
  }
  // Up to here, a negation was a selector with one child.
  if (node.kind == kNegation) std::swap(prospects.succeeds, prospects.fails);
  return prospects;
}

void layOut(TreeProgram& program, const TreeNode& node, const Prospects& prospects, int number,
            Colours floors) {
  if (floors == 0) return;
  const std::size_t position = program.shapes.size();
  program.shapes.push_back({node.kind, 0, node.neededSuccesses, failuresOf(node)});
  program.sources.push_back({&node, number++, prospects.runs != 0});
  const std::vector<Colours> reach = reachOfChildren(node.kind, prospects, floors);
  for (std::size_t index = 0; index < node.children.size(); ++index) {
    layOut(program, node.children[index], prospects.children[index], number, reach[index]);
    number += prospects.children[index].nodes;
  }
  program.shapes[position].end = static_cast<int>(program.shapes.size());
}

}  // namespace

TreeProgram::TreeProgram(const BehaviourTree& tree, Signals audible) {
  const Prospects prospects = prospectsOf(tree.root, tree.settings(), audible, 1);
  if (prospects.nodes > limits::kTreeNodes) throw std::invalid_argument("a tree is too large");
  layOut(*this, tree.root, prospects, 0, kAllColours);
}

Senses TreeProgram::senses() const {
  Senses senses = 0;
  for (const Source& source : sources) {
    if (source.node->kind == kCondition) senses |= infoOf(source.node->condition).senses;
    if (source.node->kind == kAction && source.canRun)
      senses |= infoOf(source.node->behaviour).senses;
  }
  return senses;
}

}  // namespace swarmsmith
