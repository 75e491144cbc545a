#pragma once

#include "controllers/state_machine/state_machine.hpp"
#include "design/space/module_set.hpp"

namespace swarmsmith {

struct MachineModules {
  ModuleSet<BehaviourSpec> behaviours;
  ModuleSet<ConditionSpec> conditions;
};

inline constexpr int kMachineMoves = 11;

/// Applies perturbation P1 to P11 of Kuckling's thesis, counted from 0, with uniform choices. It
/// does nothing where it does not apply, and does not know how many states and transitions are
/// allowed.
void applyMove(int move, StateMachine& machine, const MachineModules& modules, Random& random);

}  // namespace swarmsmith
