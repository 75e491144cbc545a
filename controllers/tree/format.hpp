#pragma once

#include <string>
#include <string_view>

#include "controllers/flags.hpp"
#include "controllers/tree/tree.hpp"

namespace swarmsmith {

/// Whether the text starts with a node's name, or has the shape of a call.
bool looksLikeTree(std::string_view text);

/// Reads our own form, such as `selector(black-floor(p=0.5), exploration(rwm=7))`. `edits` replace
/// parameters, each named by its flag and its node's place.
BehaviourTree readTree(std::string_view text, const std::string& origin, Flags edits);

/// On one line, in the format of its dialect.
std::string toText(const BehaviourTree& tree);

}  // namespace swarmsmith
