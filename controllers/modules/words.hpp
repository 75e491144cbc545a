#pragma once

#include <string>

#include "controllers/modules/catalogue.hpp"

namespace swarmsmith {

/// What a module does, in plain words.
std::string describe(const BehaviourSpec& behaviour);
std::string describe(const ConditionSpec& condition);

}  // namespace swarmsmith
