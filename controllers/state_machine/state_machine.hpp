#pragma once

#include <string>
#include <vector>

#include "controllers/modules/catalogue.hpp"

namespace swarmsmith {

struct Transition {
  /// A state's position in the machine; never the state that it leaves.
  int target = 0;
  ConditionSpec condition;

  bool operator==(const Transition&) const = default;
};

struct State {
  BehaviourSpec behaviour;
  std::vector<Transition> transitions;

  bool operator==(const State&) const = default;
};

/// A probabilistic finite-state machine. State 0 starts.
struct StateMachine {
  std::vector<State> states;

  bool operator==(const StateMachine&) const = default;
};

/// Controller strings and search spaces number a transition's target among the other states.
constexpr int targetFromOther(int source, int other) { return other < source ? other : other + 1; }
constexpr int otherFromTarget(int source, int target) {
  return target < source ? target : target - 1;
}

/// What its behaviour and conditions use.
Senses sensesOf(const State& state);
Senses sensesOf(const StateMachine& machine);

/// For each state, the senses that a robot in it must keep up: those that it uses, and those with
/// memory that a state within its reach uses.
std::vector<Senses> sensesByState(const StateMachine& machine);

/// The machine in plain words, a line for each state and transition.
std::string describe(const StateMachine& machine);

}  // namespace swarmsmith
