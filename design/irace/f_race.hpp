#pragma once

#include <memory>

#include "design/optimiser.hpp"

namespace swarmsmith {

/// F-race (Birattari et al. 2002): one race among uniformly sampled candidates.
std::unique_ptr<Optimiser> readFRace(Settings& settings, const Architecture& architecture);

}  // namespace swarmsmith
