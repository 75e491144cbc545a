#pragma once

#include <string>

#include "controllers/flags.hpp"
#include "controllers/state_machine/state_machine.hpp"
#include "core/error.hpp"

namespace swarmsmith {

/// A transition's target is not among the states.
class TargetError : public InputError {
 public:
  using InputError::InputError;
};

/// Reads AutoMoDe's `--nstates` string, with its flags in any order.
StateMachine readStateMachine(Flags flags);

/// The `--nstates` string, in the order that AutoMoDe needs.
std::string toText(const StateMachine& machine);

}  // namespace swarmsmith
