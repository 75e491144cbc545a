#pragma once

#include <string>

#include "controllers/network/network.hpp"

namespace swarmsmith {

/// The network in plain words: each neuron, with a line for each gene that feeds it.
std::string describe(const Network& network);

}  // namespace swarmsmith
