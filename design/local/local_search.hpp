#pragma once

#include <memory>

#include "design/optimiser.hpp"

namespace swarmsmith {

/// Moves to a random neighbour if its mean is better.
std::unique_ptr<Optimiser> readIterativeImprovement(Settings& settings,
                                                    const Architecture& architecture);

/// Also moves to a worse one, by the Metropolis condition.
std::unique_ptr<Optimiser> readSimulatedAnnealing(Settings& settings,
                                                  const Architecture& architecture);

}  // namespace swarmsmith
