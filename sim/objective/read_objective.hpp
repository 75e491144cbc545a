#pragma once

#include "core/config.hpp"
#include "sim/mission/mission.hpp"

namespace swarmsmith {

/// The table `[objective]`. Every kind is short for a formula.
Formula readObjective(const ConfigValue& table, const Mission& mission);

}  // namespace swarmsmith
