#pragma once

#include "controllers/modules/catalogue.hpp"
#include "controllers/scalar.hpp"

// From modules as they are written to what the shared text runs.

namespace swarmsmith {

/// How the behaviour moves. Each of Cedrata's moves as one of Chocolate's does.
scalar::Behaviour motionOf(const BehaviourSpec& behaviour, const ModuleSettings& settings);

Action actionOf(const BehaviourSpec& behaviour, double successChance);

/// Not for `receiving-signal`, which is no matter of chance.
scalar::Condition compile(const ConditionSpec& condition, const ModuleSettings& settings);

/// A set of floor colours, as bits.
using Colours = unsigned;
inline constexpr Colours kAllColours = (1U << epuck::kColours) - 1;

/// The floors on which the condition can have that value.
Colours coloursWhere(const ConditionSpec& condition, bool value);

}  // namespace swarmsmith
