#pragma once

#include <memory>

#include "design/optimiser.hpp"

namespace swarmsmith {

/// Grammatical evolution (O'Neill and Ryan 2003). The grammar writes a controller's text.
std::unique_ptr<Optimiser> readGrammaticalEvolution(Settings& settings,
                                                    const Architecture& architecture);

}  // namespace swarmsmith
