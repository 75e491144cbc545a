#pragma once

// AutoMoDe's two programs each have their own copy of the modules. These are all the differences.
// C++98, so that it builds for the robots.

#include "robots/epuck.hpp"

namespace swarmsmith {

struct ModuleSettings {
  /// The length of P at which exploration turns.
  float obstacle;
  /// The least speed of the inner wheel while steering, over that of the outer one.
  float slowestInner;
  bool squaresRepulsionGain;
  /// A bug: p - n is unsigned, so it is huge whenever n > p.
  bool wrapsNeighbourCount;
  /// A bug: a selector with memory succeeds when all its children fail.
  bool forgivesSelector;
};

/// Those of the state-machine program, which our own trees use too.
SWARMSMITH_CONSTANT ModuleSettings kStandardModules = {0.1F, -2, true, false, false};
/// Those of the tree program.
SWARMSMITH_CONSTANT ModuleSettings kAutomodeTreeModules = {0.5F, -0.5F, false, true, true};

}  // namespace swarmsmith
