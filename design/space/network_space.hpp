#pragma once

#include <memory>

#include "design/settings.hpp"
#include "design/space/architecture.hpp"

namespace swarmsmith {

/// The weights of a layered, fully connected network.
std::unique_ptr<Architecture> readNetworkSpace(Settings& settings);

}  // namespace swarmsmith
