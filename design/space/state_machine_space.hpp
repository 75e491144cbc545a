#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "design/space/architecture.hpp"

namespace swarmsmith {

class ConfigValue;

inline constexpr std::array<std::string_view, 4> kStateMachineKeys{"max_states", "max_transitions",
                                                                   "behaviours", "conditions"};

/// State machines as Chocolate's parameter file describes them to irace, from a method's settings.
std::unique_ptr<Architecture> readStateMachineSpace(const ConfigValue& settings);

}  // namespace swarmsmith
