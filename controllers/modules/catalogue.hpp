#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "controllers/modules/ids.hpp"
#include "core/range.hpp"

namespace swarmsmith {

/// A set of sensors, as bits, cheapest first. The engine computes only those that a robot can make
/// use of.
using Senses = std::int32_t;
inline constexpr Senses kProximitySense = 1;
inline constexpr Senses kGroundSense = 2;
inline constexpr Senses kLightSense = 4;
inline constexpr Senses kCountSense = 8;
inline constexpr Senses kNeighboursSense = 16;
inline constexpr Senses kAllSenses = 31;
/// These percepts are built from earlier ticks too.
inline constexpr Senses kSensesWithMemory = kGroundSense | kNeighboursSense;

struct ModuleParameter {
  /// As in `--rwm0`. Empty if the module has no such parameter.
  std::string_view flag;
  /// What a controller may hold.
  Range allowed;
  /// What design methods search.
  Range tuned;

  [[nodiscard]] constexpr bool exists() const { return !flag.empty(); }
};

struct BehaviourInfo {
  std::string_view name;
  Senses senses = 0;
  ModuleParameter parameter;
};

struct ConditionInfo {
  std::string_view name;
  Senses senses = 0;
  ModuleParameter p;
  ModuleParameter w;
};

/// In the order of their ids.
inline constexpr std::array kBehaviours{
    BehaviourInfo{
        "exploration", kProximitySense, {"rwm", Range::integer(0, 65535), Range::integer(1, 100)}},
    BehaviourInfo{"stop", 0, {}},
    BehaviourInfo{"phototaxis", kProximitySense | kLightSense, {}},
    BehaviourInfo{"anti-phototaxis", kProximitySense | kLightSense, {}},
    BehaviourInfo{"attraction",
                  kProximitySense | kNeighboursSense,
                  {"att", Range::real(0, 255), Range::real(1, 5)}},
    BehaviourInfo{"repulsion",
                  kProximitySense | kNeighboursSense,
                  {"rep", Range::real(0, 255), Range::real(1, 5)}},
};

inline constexpr ModuleParameter kProbability{"p", Range::real(0, 1), Range::real(0, 1)};
inline constexpr ModuleParameter kHalfwayCount{"p", Range::integer(0, 255), Range::integer(1, 10)};
inline constexpr ModuleParameter kSteepness{"w", Range::real(-1000, 1000), Range::real(0, 20)};

/// In the order of their ids.
inline constexpr std::array kConditions{
    ConditionInfo{"black-floor", kGroundSense, kProbability, {}},
    ConditionInfo{"gray-floor", kGroundSense, kProbability, {}},
    ConditionInfo{"white-floor", kGroundSense, kProbability, {}},
    ConditionInfo{"neighbour-count", kCountSense, kHalfwayCount, kSteepness},
    ConditionInfo{"inverted-neighbour-count", kCountSense, kHalfwayCount, kSteepness},
    ConditionInfo{"fixed-probability", 0, kProbability, {}},
};

inline const BehaviourInfo& behaviourInfo(int id) {
  return kBehaviours.at(static_cast<std::size_t>(id));
}
inline const ConditionInfo& conditionInfo(int id) {
  return kConditions.at(static_cast<std::size_t>(id));
}

/// A behaviour with its parameter, which is 0 if it has none.
struct BehaviourSpec {
  int id = kStop;
  double parameter = 0;

  bool operator==(const BehaviourSpec&) const = default;
};

/// A condition with its parameters, which are 0 if it has none.
struct ConditionSpec {
  int id = kFixedProbability;
  double p = 0;
  double w = 0;

  bool operator==(const ConditionSpec&) const = default;
};

}  // namespace swarmsmith
