#pragma once

#include <memory>

#include "design/optimiser.hpp"

namespace swarmsmith {

/// The baseline: uniform samples, of which the best mean on the same instances wins.
std::unique_ptr<Optimiser> readRandomSearch(Settings& settings, const Architecture& architecture);

}  // namespace swarmsmith
