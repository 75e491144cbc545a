#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "controllers/modules/catalogue.hpp"
#include "controllers/modules/settings.hpp"
#include "controllers/tree/kinds.hpp"

namespace swarmsmith {

/// Fields that a kind of node has no use for keep their defaults.
struct TreeNode {
  NodeKind kind = kAction;
  std::vector<TreeNode> children;
  BehaviourSpec behaviour;
  /// Of an action with one of Chocolate's behaviours, which never end by themselves.
  double successChance = 0;
  ConditionSpec condition;
  /// Of a parallel node: how many children must succeed.
  int neededSuccesses = 0;

  bool operator==(const TreeNode&) const = default;
};

/// Which variant of the modules a tree runs with, and so which format it is written in.
enum class Dialect : std::uint8_t { kStandard, kAutomode };

struct BehaviourTree {
  TreeNode root;
  Dialect dialect = Dialect::kStandard;

  [[nodiscard]] const ModuleSettings& settings() const {
    return dialect == Dialect::kStandard ? kStandardModules : kAutomodeTreeModules;
  }
  bool operator==(const BehaviourTree&) const = default;
};

constexpr bool takesSuccessChance(const BehaviourSpec& behaviour) {
  return behaviour.id < kChocolateModules;
}

/// A leaf goes by its module's name.
std::string_view nameOf(const TreeNode& node);

/// Flags and `--set` name a node by its place: the positions of the children that lead to it.
inline constexpr std::string_view kRootPlace = "root";
std::string childPlace(std::string_view parent, std::size_t position);

/// What is wrong with the parameters taken together; empty if nothing.
std::string findConflict(const BehaviourSpec& behaviour);

}  // namespace swarmsmith
