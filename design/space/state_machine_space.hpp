#pragma once

#include <memory>

#include "design/settings.hpp"
#include "design/space/architecture.hpp"

namespace swarmsmith {

/// State machines in which every state has a transition, unless it is alone.
std::unique_ptr<Architecture> readStateMachineSpace(Settings& settings);

}  // namespace swarmsmith
