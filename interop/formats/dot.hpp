#pragma once

#include <string>

#include "controllers/controller.hpp"

namespace swarmsmith {

/// A graph for Graphviz.
std::string toDot(const Controller& controller);

}  // namespace swarmsmith
