#include "design/space/tree_space.hpp"

#include <algorithm>
#include <array>

#include "design/space/tree_moves.hpp"

namespace swarmsmith {
namespace {

std::vector<int> kept(std::vector<int> values, bool (*test)(int)) {
  std::erase_if(values, std::not_fn(test));
  return values;
}

class TreeSpace final : public Architecture {
 public:
  explicit TreeSpace(Settings& settings) {
    space.digits = readDigits(settings, 2);
    rules_ = TreeRules::read(settings, space.digits);
    root_ = addNode(std::string(kRootPlace), 0, 0, std::nullopt);
    space.isForbidden = [this](const Configuration& configuration) {
      const auto countOf = [&](const std::vector<std::size_t>& slots) {
        return std::ranges::count_if(
            slots, [&](std::size_t slot) { return configuration[slot].has_value(); });
      };
      return countOf(actionSlots_) > rules_.maxActions ||
             countOf(conditionSlots_) > rules_.maxConditions;
    };
    checkRoom(settings);
  }

  [[nodiscard]] Controller decode(const Configuration& configuration) const override {
    return BehaviourTree{read(root_, configuration), Dialect::kStandard};
  }

  [[nodiscard]] Configuration encode(const Controller& controller) const override {
    Configuration configuration(space.parameters.size());
    if (const auto* tree = std::get_if<BehaviourTree>(&controller))
      write(root_, tree->root, configuration);
    return configuration;
  }

  [[nodiscard]] Controller adopt(const Controller& controller) const override {
    const auto* tree = std::get_if<BehaviourTree>(&controller);
    return tree == nullptr ? controller : BehaviourTree{tree->root, Dialect::kStandard};
  }

  [[nodiscard]] Controller minimal() const override {
    Random unused(0);
    Configuration configuration = space.lowest();
    if (!space.allows(configuration)) configuration = space.sample(unused);
    for (const std::size_t slot : actionSlots_) {
      if (configuration[slot] && space.parameters[slot].accepts(kStop, configuration))
        configuration[slot] = kStop;
    }
    space.repair(configuration, 0, unused);
    return decode(configuration);
  }

  [[nodiscard]] const TreeRules* treeRules() const override { return &rules_; }

 private:
  /// Each part exists only if the node can be of a kind that needs it.
  struct NodeSlots {
    std::size_t kind = 0;
    std::optional<ModuleSlots<BehaviourSpec>> behaviour;
    std::optional<std::size_t> successChance;
    std::optional<ModuleSlots<ConditionSpec>> condition;
    std::size_t childCount = 0;
    std::vector<NodeSlots> children;
  };

  /// Sampling draws again until a tree is allowed, which must not take for ever.
  void checkRoom(Settings& settings) const {
    constexpr int kDraws = 1000;
    Random random(0);
    int allowed = 0;
    for (int draw = 0; draw < kDraws && allowed < kDraws / 100; ++draw) {
      Configuration configuration(space.parameters.size());
      space.repair(configuration, 0, random);
      allowed += space.allows(configuration) ? 1 : 0;
    }
    if (allowed < kDraws / 100)
      settings.fail("max_actions",
                    "this or max_conditions rules out nearly every tree of this shape");
  }

  void perturb(Controller& controller, Random& random) const override {
    constexpr std::array kMoves{&TreeEditor::addSubtree,      &TreeEditor::removeSubtree,
                                &TreeEditor::moveSubtree,     &TreeEditor::changeCondition,
                                &TreeEditor::changeBehaviour, &TreeEditor::tuneCondition,
                                &TreeEditor::tuneBehaviour,   &TreeEditor::changeKind};
    TreeEditor editor(std::get<BehaviourTree>(controller).root, rules_, random);
    (editor.*random.pick(kMoves))();
  }

  NodeSlots addNode(const std::string& place, int depth, std::size_t position,
                    const std::optional<Activation>& exists) {
    const std::vector<int>& kinds = rules_.kindsAt(depth, position);
    NodeSlots slots;
    slots.kind = space.add({"n" + place, kinds, {}, exists, {}});
    if (std::ranges::count(kinds, kAction) > 0) {
      const std::size_t id =
          slots.behaviour
              .emplace(space, rules_.behaviours, "a", place, Activation{slots.kind, {kAction}})
              .id();
      actionSlots_.push_back(id);
      if (rules_.tunesSuccess) {
        slots.successChance = space.add({"p" + place,
                                         {},
                                         Range::real(0, 1),
                                         Activation{id, wholeNumbers(0, kChocolateModules - 1)},
                                         {}});
      }
    }
    const Activation tests{
        slots.kind, kept(kinds, [](int kind) { return kind == kCondition || kind == kNegation; })};
    if (!tests.values.empty())
      conditionSlots_.push_back(
          slots.condition.emplace(space, rules_.conditions, "c", place, tests).id());
    const Activation branches{slots.kind, kept(kinds, hasBranches)};
    if (branches.values.empty()) return slots;
    const auto most = static_cast<int>(rules_.childrenAt(depth).high);
    slots.childCount = space.add({"nchild" + place, {}, rules_.childrenAt(depth), branches, {}});
    for (int child = 0; child < most; ++child) {
      const std::size_t index = slots.children.size();
      slots.children.push_back(
          addNode(childPlace(place, index), depth + 1, index,
                  Activation{slots.childCount, wholeNumbers(child + 1, most)}));
    }
    return slots;
  }

  static TreeNode read(const NodeSlots& slots, const Configuration& configuration) {
    TreeNode node;
    node.kind = static_cast<NodeKind>(wholeAt(configuration, slots.kind));
    if (hasBranches(node.kind)) {
      for (const NodeSlots& child : slots.children) {
        if (configuration[child.kind]) node.children.push_back(read(child, configuration));
      }
    } else if (node.kind == kAction && slots.behaviour) {
      node.behaviour = slots.behaviour->read(configuration);
      if (slots.successChance) node.successChance = configuration[*slots.successChance].value_or(0);
    } else if (slots.condition) {
      TreeNode& condition = node.kind == kNegation ? node.children.emplace_back() : node;
      condition.kind = kCondition;
      condition.condition = slots.condition->read(configuration);
    }
    return node;
  }

  static void write(const NodeSlots& slots, const TreeNode& node, Configuration& configuration) {
    configuration[slots.kind] = static_cast<int>(node.kind);
    if (hasBranches(node.kind) && !slots.children.empty()) {
      configuration[slots.childCount] = node.children.size();
      for (std::size_t child = 0; child < std::min(slots.children.size(), node.children.size());
           ++child) {
        write(slots.children[child], node.children[child], configuration);
      }
    } else if (node.kind == kAction && slots.behaviour) {
      slots.behaviour->write(node.behaviour, configuration);
      if (slots.successChance && takesSuccessChance(node.behaviour))
        configuration[*slots.successChance] = node.successChance;
    } else if (slots.condition && (node.kind == kCondition || node.kind == kNegation)) {
      slots.condition->write((node.kind == kNegation ? node.children.at(0) : node).condition,
                             configuration);
    }
  }

  TreeRules rules_;
  std::vector<std::size_t> actionSlots_;
  std::vector<std::size_t> conditionSlots_;
  NodeSlots root_;
};

}  // namespace

std::unique_ptr<Architecture> readTreeSpace(Settings& settings) {
  return std::make_unique<TreeSpace>(settings);
}

}  // namespace swarmsmith
