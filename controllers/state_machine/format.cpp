#include "controllers/state_machine/format.hpp"

#include <fmt/core.h>

#include "controllers/modules/module_flags.hpp"
#include "core/limits.hpp"

namespace swarmsmith {
namespace {

int takeTarget(Flags& flags, const std::string& flag, int stateCount) {
  try {
    return flags.takeWhole(flag, 0, stateCount - 2,
                           "the transition's target, counted among the other states");
  } catch (const InputError& error) {
    if (!flags.has(flag)) throw;
    throw TargetError("{}", error.what());
  }
}

Transition takeTransition(Flags& flags, int source, int index, int stateCount) {
  const std::string place = fmt::format("{}x{}", source, index);
  const int other = takeTarget(flags, "n" + place, stateCount);
  return {targetFromOther(source, other),
          takeModule(flags, "c", place, chocolateModules<ConditionSpec>())};
}

State takeState(Flags& flags, int source, int stateCount) {
  const std::string place = std::to_string(source);
  State state{takeModule(flags, "s", place, chocolateModules<BehaviourSpec>()), {}};

  const std::string countFlag = "n" + place;
  if (!flags.has(countFlag)) return state;
  const int count =
      flags.takeWhole(countFlag, 0, limits::kTransitionsPerState, "the number of transitions");
  if (count > 0 && stateCount == 1) flags.fail(countFlag, "a lone state can have no transitions");
  for (int index = 0; index < count; ++index) {
    state.transitions.push_back(takeTransition(flags, source, index, stateCount));
  }
  return state;
}

}  // namespace

StateMachine readStateMachine(Flags flags) {
  const int count = flags.takeWhole("nstates", 1, limits::kStates, "the number of states");
  StateMachine machine;
  for (int index = 0; index < count; ++index) {
    machine.states.push_back(takeState(flags, index, count));
  }
  flags.refuseUntaken();
  return machine;
}

std::string toText(const StateMachine& machine) {
  std::string text = fmt::format("--nstates {}", machine.states.size());
  int source = 0;
  for (const auto& [behaviour, transitions] : machine.states) {
    text += moduleFlags(behaviour, "s", std::to_string(source));
    if (!transitions.empty()) text += fmt::format(" --n{} {}", source, transitions.size());
    int index = 0;
    for (const auto& [target, condition] : transitions) {
      const std::string place = fmt::format("{}x{}", source, index++);
      text += fmt::format(" --n{} {}", place, otherFromTarget(source, target));
      text += moduleFlags(condition, "c", place);
    }
    ++source;
  }
  return text;
}

}  // namespace swarmsmith
