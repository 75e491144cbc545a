#pragma once

#include <memory>

#include "design/optimiser.hpp"

namespace swarmsmith {

/// Genetic programming (Koza 1992) on behaviour trees, with the operators of Jones et al. (2018).
std::unique_ptr<Optimiser> readGeneticProgramming(Settings& settings,
                                                  const Architecture& architecture);

}  // namespace swarmsmith
