#pragma once

#include <string>

#include "controllers/flags.hpp"
#include "controllers/tree/tree.hpp"

namespace swarmsmith {

/// Reads AutoMoDe's `--nroot` string, with its flags in any order.
BehaviourTree readAutomodeTree(Flags flags);

/// Reads the older `--rootnode` string of Maple's published designs.
BehaviourTree readMapleTree(Flags flags);

/// The `--nroot` string, in the order that AutoMoDe needs.
std::string toAutomodeText(const TreeNode& root);

}  // namespace swarmsmith
