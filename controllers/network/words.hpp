#pragma once

#include <string>

#include "controllers/network/network.hpp"

namespace swarmsmith {

/// The network in plain words: each neuron, with a line for each gene that feeds it.
std::string describe(const Network& network);

/// The sensor or wheel that each node stands for, or "hidden".
std::vector<std::string> nodeNames(const Network& network);

}  // namespace swarmsmith
