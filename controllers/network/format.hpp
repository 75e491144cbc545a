#pragma once

#include <string>
#include <string_view>

#include "controllers/flags.hpp"
#include "controllers/network/network.hpp"

namespace swarmsmith {

bool looksLikeGenome(std::string_view text);

/// Reads a NEAT genome file that has no comments left. `edits` replace weights: `weight0` is that
/// of the first gene.
Network readGenome(std::string_view text, const std::string& origin, Flags edits);

/// The genome file, without its last line's end.
std::string toText(const Network& network);

}  // namespace swarmsmith
