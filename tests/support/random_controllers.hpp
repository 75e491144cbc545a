#pragma once

#include <array>

#include "controllers/controller.hpp"
#include "core/random.hpp"

// With parameters from the tuned ranges.

namespace swarmsmith::test {

template <typename Item, std::size_t kCount>
Item pickOf(Random& random, const std::array<Item, kCount>& items) {
  return items.at(random.below(kCount));
}

inline int randomBelow(Random& random, int count) {
  return static_cast<int>(random.below(static_cast<std::size_t>(count)));
}

StateMachine randomMachine(Random& random, int mostStates = 4, int mostTransitions = 4);

/// In either dialect, with every kind of node that it has, and many chances of exactly 0 or 1.
BehaviourTree randomTree(Random& random, int mostLevels = 3);

/// For either input layout, with its nodes in any order, loops, disabled genes and dead ends.
Network randomNetwork(Random& random, int mostHidden = 8);

/// Of any architecture.
Controller randomController(Random& random);

}  // namespace swarmsmith::test
