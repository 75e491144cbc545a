#include "controllers/state_machine/state_machine.hpp"

#include <fmt/core.h>

#include "controllers/modules/words.hpp"

namespace swarmsmith {

Senses sensesOf(const State& state) {
  Senses senses = behaviourInfo(state.behaviour.id).senses;
  for (const Transition& transition : state.transitions) {
    senses |= conditionInfo(transition.condition.id).senses;
  }
  return senses;
}

std::vector<Senses> sensesByState(const StateMachine& machine) {
  std::vector<Senses> senses;
  senses.reserve(machine.states.size());
  for (const State& state : machine.states) senses.push_back(sensesOf(state));
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t source = 0; source < senses.size(); ++source) {
      for (const Transition& transition : machine.states[source].transitions) {
        const Senses later = senses.at(static_cast<std::size_t>(transition.target));
        const Senses missing = later & kSensesWithMemory & ~senses[source];
        senses[source] |= missing;
        grew = grew || missing != 0;
      }
    }
  }
  return senses;
}

std::string describe(const StateMachine& machine) {
  const std::size_t count = machine.states.size();
  std::string text = count == 1 ? "A state machine with 1 state.\n"
                                : fmt::format(
                                      "A state machine with {} states. It starts in state "
                                      "0, and tests transitions every tick (0.1 s).\n",
                                      count);
  for (std::size_t index = 0; index < count; ++index) {
    const State& state = machine.states[index];
    text += fmt::format("\nstate {}, {}\n", index, describe(state.behaviour));
    for (const Transition& transition : state.transitions) {
      text += fmt::format("  to state {} {}\n", transition.target, describe(transition.condition));
    }
  }
  return text;
}

}  // namespace swarmsmith
