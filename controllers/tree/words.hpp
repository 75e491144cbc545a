#pragma once

#include <string>

#include "controllers/tree/tree.hpp"

namespace swarmsmith {

/// The tree in plain words, a line for each node, with its place.
std::string describe(const BehaviourTree& tree);

}  // namespace swarmsmith
