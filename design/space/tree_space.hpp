#pragma once

#include <memory>

#include "design/settings.hpp"
#include "design/space/architecture.hpp"

namespace swarmsmith {

/// Behaviour trees of up to three levels, with the standard modules.
std::unique_ptr<Architecture> readTreeSpace(Settings& settings);

}  // namespace swarmsmith
