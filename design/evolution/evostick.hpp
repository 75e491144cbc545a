#pragma once

#include <memory>

#include "design/optimiser.hpp"

namespace swarmsmith {

/// EvoStick's evolutionary algorithm on a real vector: elites, and mutated copies of them.
std::unique_ptr<Optimiser> readEvoStick(Settings& settings, const Architecture& architecture);

}  // namespace swarmsmith
