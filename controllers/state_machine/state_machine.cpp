#include "controllers/state_machine/state_machine.hpp"

#include <fmt/core.h>

#include "controllers/modules/compile.hpp"
#include "controllers/modules/words.hpp"

namespace swarmsmith {
namespace {

bool canFire(const Transition& transition) { return coloursWhere(transition.condition, true) != 0; }

std::vector<bool> findReachable(const StateMachine& machine) {
  std::vector<bool> isReached(machine.states.size());
  for (std::vector<std::size_t> open{0}; !open.empty();) {
    const std::size_t state = open.back();
    open.pop_back();
    if (isReached.at(state)) continue;
    isReached[state] = true;
    for (const Transition& transition : machine.states[state].transitions) {
      if (canFire(transition)) open.push_back(static_cast<std::size_t>(transition.target));
    }
  }
  return isReached;
}

}  // namespace

Senses sensesOf(const State& state) {
  Senses senses = infoOf(state.behaviour).senses;
  for (const Transition& transition : state.transitions) {
    if (canFire(transition)) senses |= infoOf(transition.condition).senses;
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
        if (!canFire(transition)) continue;
        const Senses later = senses.at(static_cast<std::size_t>(transition.target));
        const Senses missing = later & kSensesWithMemory & ~senses[source];
        senses[source] |= missing;
        grew = grew || missing != 0;
      }
    }
  }
  return senses;
}

Senses sensesOf(const StateMachine& machine) {
  const std::vector<bool> isReached = findReachable(machine);
  Senses senses = 0;
  for (std::size_t state = 0; state < isReached.size(); ++state) {
    if (isReached[state]) senses |= sensesOf(machine.states[state]);
  }
  return senses;
}

std::string describe(const StateMachine& machine) {
  const std::vector<bool> isReached = findReachable(machine);
  const std::size_t count = machine.states.size();
  std::string text = count == 1 ? "A state machine with 1 state.\n"
                                : fmt::format(
                                      "A state machine with {} states. It starts in state "
                                      "0, and tests transitions every tick (0.1 s).\n",
                                      count);
  for (std::size_t index = 0; index < count; ++index) {
    const State& state = machine.states[index];
    text += fmt::format("\nstate {}, {}{}\n", index, describe(state.behaviour),
                        isReached[index] ? "" : kNeverRuns);
    for (const Transition& transition : state.transitions) {
      text += fmt::format("  to state {} {}{}\n", transition.target, describe(transition.condition),
                          isReached[index] && canFire(transition) ? "" : kNeverRuns);
    }
  }
  return text;
}

}  // namespace swarmsmith
