#pragma once

#include <memory>

#include "design/optimiser.hpp"

namespace swarmsmith {

/// SMAC (Hutter et al. 2011): a random forest proposes challengers, which race the incumbent.
std::unique_ptr<Optimiser> readSmac(Settings& settings, const Architecture& architecture);

}  // namespace swarmsmith
