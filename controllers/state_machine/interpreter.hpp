#pragma once

#include <array>

#include "controllers/scalar.hpp"
#include "controllers/state_machine/state_machine.hpp"

namespace swarmsmith {

using ExitBounds = std::array<float, scalar::kMostExits>;

/// Asks the shared text about a state machine. The engine fills its tables from the answers.
class MachineInterpreter {
 public:
  explicit MachineInterpreter(const StateMachine& machine) : machine_(&machine) {}

  [[nodiscard]] scalar::Behaviour behaviourOf(int state) const;

  /// See `scalar::exitBounds`.
  [[nodiscard]] ExitBounds exitBounds(int state, int floorColour, int neighbourCount) const;

  /// The count, at most `mostNeighbours`, from which more neighbours change nothing in `state`.
  [[nodiscard]] int saturatingCount(int state, int mostNeighbours) const;

 private:
  [[nodiscard]] const State& at(int state) const {
    return machine_->states.at(static_cast<std::size_t>(state));
  }

  const StateMachine* machine_;
};

}  // namespace swarmsmith
