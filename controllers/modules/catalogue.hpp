#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "controllers/modules/ids.hpp"
#include "controllers/senses.hpp"
#include "core/range.hpp"

namespace swarmsmith {

/// A behaviour with its parameters, as they were written. Those that it lacks are 0.
struct BehaviourSpec {
  int id = kStop;
  /// `rwm`, `att` or `rep`.
  double parameter = 0;
  double fewestNeighbours = 0;
  double mostNeighbours = 0;
  double signal = 0;
  double nearCm = 0;
  double patienceTicks = 0;

  bool operator==(const BehaviourSpec&) const = default;
};

/// A condition with its parameters, as they were written. Those that it lacks are 0.
struct ConditionSpec {
  int id = kFixedProbability;
  double p = 0;
  double w = 0;
  double signal = 0;

  bool operator==(const ConditionSpec&) const = default;
};

template <typename Spec>
struct ModuleParameter {
  /// As in `--rwm0`.
  std::string_view flag;
  double Spec::* field = nullptr;
  /// What a controller may hold.
  Range allowed;
  /// What design methods search.
  Range tuned;
};

template <typename Spec>
struct ModuleInfo {
  int id = 0;
  std::string_view name;
  /// For a behaviour, those that decide its success or failure, and those that steer it.
  Senses senses = 0;
  std::vector<ModuleParameter<Spec>> parameters;
};

template <typename Spec>
using Modules = std::span<const ModuleInfo<Spec>>;

/// The behaviours or conditions of trees: Chocolate's six, then Cedrata's.
template <typename Spec>
Modules<Spec> allModules();
template <>
Modules<BehaviourSpec> allModules();
template <>
Modules<ConditionSpec> allModules();

/// Chocolate's, which are those of state machines. Their ids are their positions.
inline constexpr int kChocolateModules = 6;
template <typename Spec>
Modules<Spec> chocolateModules() {
  return allModules<Spec>().first(kChocolateModules);
}

const ModuleInfo<BehaviourSpec>& infoOf(const BehaviourSpec& behaviour);
const ModuleInfo<ConditionSpec>& infoOf(const ConditionSpec& condition);

}  // namespace swarmsmith
