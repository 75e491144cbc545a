#pragma once

#include "core/config.hpp"
#include "sim/mission/mission.hpp"

namespace swarmsmith {

/// The table `[objective]`. Every kind is short for a formula.
Formula readObjective(const ConfigValue& table, const Mission& mission);

/// Setting a formula replaces an objective of any kind. This removes what is left of the old one,
/// so that the mission reads the same from its text alone.
void dropReplacedObjective(Config& mission);

}  // namespace swarmsmith
