#pragma once

#include <string>
#include <string_view>

#include "controllers/modules/catalogue.hpp"

namespace swarmsmith {

/// Follows the words for a part of a controller that has no effect in any mission.
inline constexpr std::string_view kNeverRuns = "  [never runs]";

/// What a module does, in plain words.
std::string describe(const BehaviourSpec& behaviour);
std::string describe(const ConditionSpec& condition);

}  // namespace swarmsmith
