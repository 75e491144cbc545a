#include "design/space/state_machine_space.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/config.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

constexpr int kChocolateStates = 4;
constexpr int kChocolateTransitions = 4;

std::vector<int> wholeNumbers(int first, int last) {
  std::vector<int> values(static_cast<std::size_t>(std::max(0, last - first + 1)));
  std::iota(values.begin(), values.end(), first);
  return values;
}

template <typename Catalogue>
std::vector<int> readModules(const ConfigValue& list, const Catalogue& catalogue) {
  std::vector<int> ids;
  for (const ConfigValue& name : list.items(1, limits::kStates)) {
    const auto id = static_cast<int>(name.choice(namesOf(catalogue)));
    if (std::ranges::find(ids, id) != ids.end()) name.fail(name.text() + " is listed twice");
    ids.push_back(id);
  }
  return ids;
}

class StateMachineSpace final : public Architecture {
 public:
  explicit StateMachineSpace(const ConfigValue& settings)
      : maxStates_(settings.integerOr("max_states", kChocolateStates, 1, limits::kStates)),
        maxTransitions_(settings.integerOr("max_transitions", kChocolateTransitions, 1,
                                           limits::kTransitionsPerState)),
        behaviours_(readModules(settings.at("behaviours"), kBehaviours)),
        conditions_(readModules(settings.at("conditions"), kConditions)),
        stateCount_(space_.add({"nstates", {}, Range::integer(1, maxStates_), {}, {}})) {
    for (int state = 0; state < maxStates_; ++state) states_.push_back(addState(state));
  }

  [[nodiscard]] const ParameterSpace& parameterSpace() const override { return space_; }

  [[nodiscard]] Controller decode(const Configuration& configuration) const override {
    StateMachine machine;
    for (const StateSlots& slots : states_) {
      if (!configuration[slots.behaviour]) break;
      const auto source = static_cast<int>(machine.states.size());
      State& state = machine.states.emplace_back();
      state.behaviour = {wholeAt(configuration, slots.behaviour),
                         activeOf(configuration, slots.parameter)};
      for (const TransitionSlots& exit : slots.transitions) {
        if (!configuration[exit.target]) break;
        state.transitions.push_back(
            {targetFromOther(source, wholeAt(configuration, exit.target)),
             {wholeAt(configuration, exit.condition), activeOf(configuration, exit.p),
              activeOf(configuration, exit.w)}});
      }
    }
    return machine;
  }

 private:
  /// Positions of parameters of which one at most is active.
  using Alternatives = std::vector<std::size_t>;

  struct TransitionSlots {
    std::size_t target = 0;
    std::size_t condition = 0;
    Alternatives p;
    Alternatives w;
  };

  struct StateSlots {
    std::size_t behaviour = 0;
    Alternatives parameter;
    std::vector<TransitionSlots> transitions;
  };

  static int wholeAt(const Configuration& configuration, std::size_t slot) {
    return static_cast<int>(configuration[slot].value_or(0));
  }

  static double activeOf(const Configuration& configuration, const Alternatives& slots) {
    for (const std::size_t slot : slots) {
      if (const std::optional<double>& value = configuration[slot]) return *value;
    }
    return 0;
  }

  void addAlternative(Alternatives& slots, const ModuleParameter& parameter, std::string_view place,
                      const Activation& modules) {
    if (!parameter.exists() || modules.values.empty()) return;
    slots.push_back(
        space_.add({fmt::format("{}{}_{}", parameter.flag, place, modules.values.front()),
                    {},
                    parameter.tuned,
                    modules,
                    {}}));
  }

  StateSlots addState(int state) {
    const std::string place = std::to_string(state);
    StateSlots slots;
    slots.behaviour = space_.add({"s" + place,
                                  behaviours_,
                                  {},
                                  Activation{stateCount_, wholeNumbers(state + 1, maxStates_)},
                                  {}});
    for (const int id : behaviours_) {
      addAlternative(slots.parameter, behaviourInfo(id).parameter, place, {slots.behaviour, {id}});
    }
    if (maxStates_ == 1) return slots;
    const Activation hasOthers{stateCount_, wholeNumbers(std::max(2, state + 1), maxStates_)};
    const std::size_t count =
        space_.add({"n" + place, {}, Range::integer(1, maxTransitions_), hasOthers, {}});
    for (int exit = 0; exit < maxTransitions_; ++exit) {
      slots.transitions.push_back(addTransition(fmt::format("{}x{}", state, exit),
                                                {count, wholeNumbers(exit + 1, maxTransitions_)}));
    }
    return slots;
  }

  TransitionSlots addTransition(const std::string& place, const Activation& exists) {
    TransitionSlots slots;
    slots.target = space_.add(
        {"n" + place, {}, Range::integer(0, maxStates_ - 2), exists, Ceiling{stateCount_, -2}});
    slots.condition = space_.add({"c" + place, conditions_, {}, exists, {}});
    // The conditions that take just a probability share it, so it survives a change among them.
    Activation takesProbability{slots.condition, {}};
    for (const int id : conditions_) {
      const ConditionInfo& info = conditionInfo(id);
      if (info.w.exists()) {
        addAlternative(slots.p, info.p, place, {slots.condition, {id}});
        addAlternative(slots.w, info.w, place, {slots.condition, {id}});
      } else {
        takesProbability.values.push_back(id);
      }
    }
    addAlternative(slots.p, kProbability, place, takesProbability);
    return slots;
  }

  int maxStates_;
  int maxTransitions_;
  std::vector<int> behaviours_;
  std::vector<int> conditions_;
  ParameterSpace space_;
  std::size_t stateCount_;
  std::vector<StateSlots> states_;
};

}  // namespace

std::unique_ptr<Architecture> readStateMachineSpace(const ConfigValue& settings) {
  return std::make_unique<StateMachineSpace>(settings);
}

}  // namespace swarmsmith
