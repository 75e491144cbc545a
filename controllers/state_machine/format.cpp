#include "controllers/state_machine/format.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"

namespace swarmsmith {
namespace {

int takeWhole(Flags& flags, const std::string& flag, int low, int high, std::string_view meaning) {
  return static_cast<int>(flags.take(flag, Range::integer(low, high), meaning));
}

template <typename Catalogue>
int takeModule(Flags& flags, const std::string& flag, std::string_view kind,
               const Catalogue& catalogue) {
  std::string meaning = fmt::format("a {} module", kind);
  int id = 0;
  for (const auto& module : catalogue) {
    meaning += fmt::format("{} {} {}", id == 0 ? ":" : ",", id, module.name);
    ++id;
  }
  return takeWhole(flags, flag, 0, id - 1, meaning);
}

double takeParameter(Flags& flags, const ModuleParameter& parameter, std::string_view place,
                     std::string_view module) {
  if (!parameter.exists()) return 0;
  return flags.take(fmt::format("{}{}", parameter.flag, place), parameter.allowed,
                    fmt::format("a parameter of {}", module));
}

Transition takeTransition(Flags& flags, int source, int index, int stateCount) {
  const std::string place = fmt::format("{}x{}", source, index);
  const int other = takeWhole(flags, "n" + place, 0, stateCount - 2,
                              "the transition's target, counted among the other states");
  const int id = takeModule(flags, "c" + place, "condition", kConditions);
  const ConditionInfo& info = conditionInfo(id);
  return {targetFromOther(source, other),
          {id, takeParameter(flags, info.p, place, info.name),
           takeParameter(flags, info.w, place, info.name)}};
}

State takeState(Flags& flags, int source, int stateCount) {
  const std::string place = std::to_string(source);
  const int id = takeModule(flags, "s" + place, "behaviour", kBehaviours);
  const BehaviourInfo& info = behaviourInfo(id);
  State state{{id, takeParameter(flags, info.parameter, place, info.name)}, {}};

  const std::string countFlag = "n" + place;
  if (!flags.has(countFlag)) return state;
  const int count =
      takeWhole(flags, countFlag, 0, limits::kTransitionsPerState, "the number of transitions");
  if (count > 0 && stateCount == 1) flags.fail(countFlag, "a lone state can have no transitions");
  for (int index = 0; index < count; ++index) {
    state.transitions.push_back(takeTransition(flags, source, index, stateCount));
  }
  return state;
}

std::string parameterText(const ModuleParameter& parameter, std::string_view place, double value) {
  return parameter.exists() ? fmt::format(" --{}{} {}", parameter.flag, place, value) : "";
}

}  // namespace

StateMachine readStateMachine(Flags flags) {
  const int count = takeWhole(flags, "nstates", 1, limits::kStates, "the number of states");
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
    text += fmt::format(" --s{} {}", source, behaviour.id);
    text += parameterText(behaviourInfo(behaviour.id).parameter, std::to_string(source),
                          behaviour.parameter);
    if (!transitions.empty()) text += fmt::format(" --n{} {}", source, transitions.size());
    int index = 0;
    for (const auto& [target, condition] : transitions) {
      const std::string place = fmt::format("{}x{}", source, index++);
      text += fmt::format(" --n{0} {1} --c{0} {2}", place, otherFromTarget(source, target),
                          condition.id);
      text += parameterText(conditionInfo(condition.id).p, place, condition.p);
      text += parameterText(conditionInfo(condition.id).w, place, condition.w);
    }
    ++source;
  }
  return text;
}

}  // namespace swarmsmith
