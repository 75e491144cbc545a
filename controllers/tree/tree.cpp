#include "controllers/tree/tree.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace swarmsmith {

std::string_view nameOf(const TreeNode& node) {
  if (node.kind == kAction) return infoOf(node.behaviour).name;
  if (node.kind == kCondition) return infoOf(node.condition).name;
  if (node.kind == kParallel) return "parallel";
  constexpr std::array kNames{"selector", "selector*", "sequence", "sequence*", "not"};
  return kNames.at(node.kind);
}

std::string childPlace(std::string_view parent, std::size_t position) {
  const std::string_view path = parent == kRootPlace ? "" : parent;
  return position < 10 ? fmt::format("{}{}", path, position)
                       : fmt::format("{}_{}_", path, position);
}

std::string findConflict(const BehaviourSpec& behaviour) {
  if (std::floor(behaviour.fewestNeighbours) <= std::floor(behaviour.mostNeighbours)) return "";
  return fmt::format("min is {}, above the max of {}", behaviour.fewestNeighbours,
                     behaviour.mostNeighbours);
}

}  // namespace swarmsmith
