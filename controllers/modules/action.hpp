#pragma once

// C++98, so that it builds for the robots.

#include "controllers/modules/ids.hpp"
#include "robots/epuck.hpp"

namespace swarmsmith {

/// What decides how an action node ends. All but `successChance` are whole numbers.
struct Action {
  /// One of the constants in ids.hpp.
  int id;
  float successChance;
  int fewestNeighbours;
  int mostNeighbours;
  int signal;
  float nearCm;
  int patienceTicks;
};

/// Whether a robot that ticks the action without failing sends its signal, in place of any that an
/// earlier action chose in this tick.
inline bool emits(const Action& action) {
  return action.id == kEmitSignal ||
         (action.id == kAcknowledgement && action.signal != epuck::kAnySignal);
}

}  // namespace swarmsmith
