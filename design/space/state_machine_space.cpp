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
        behaviours_(readModules(settings.at("behaviours"), chocolateModules<BehaviourSpec>())),
        conditions_(readModules(settings.at("conditions"), chocolateModules<ConditionSpec>())),
        stateCount_(space_.add({"nstates", {}, Range::integer(1, maxStates_), {}, {}})) {
    for (int state = 0; state < maxStates_; ++state) states_.push_back(addState(state));
  }

  [[nodiscard]] const ParameterSpace& parameterSpace() const override { return space_; }

  [[nodiscard]] Controller decode(const Configuration& configuration) const override {
    StateMachine machine;
    for (const StateSlots& slots : states_) {
      if (!configuration[slots.behaviour.id]) break;
      const auto source = static_cast<int>(machine.states.size());
      State& state = machine.states.emplace_back();
      state.behaviour = moduleAt(configuration, slots.behaviour);
      for (const TransitionSlots& exit : slots.transitions) {
        if (!configuration[exit.target]) break;
        state.transitions.push_back({targetFromOther(source, wholeAt(configuration, exit.target)),
                                     moduleAt(configuration, exit.condition)});
      }
    }
    return machine;
  }

 private:
  /// Where a module's id and parameters are in a configuration.
  template <typename Spec>
  struct ModuleSlots {
    std::size_t id = 0;
    std::vector<std::pair<std::size_t, double Spec::*>> parameters;
  };

  struct TransitionSlots {
    std::size_t target = 0;
    ModuleSlots<ConditionSpec> condition;
  };

  struct StateSlots {
    ModuleSlots<BehaviourSpec> behaviour;
    std::vector<TransitionSlots> transitions;
  };

  static int wholeAt(const Configuration& configuration, std::size_t slot) {
    return static_cast<int>(configuration[slot].value_or(0));
  }

  template <typename Spec>
  static Spec moduleAt(const Configuration& configuration, const ModuleSlots<Spec>& slots) {
    Spec spec{wholeAt(configuration, slots.id)};
    for (const auto& [slot, field] : slots.parameters) {
      spec.*field = configuration[slot].value_or(spec.*field);
    }
    return spec;
  }

  /// For some modules that all have the same parameters, and share them.
  template <typename Spec>
  void addParameters(ModuleSlots<Spec>& slots, std::string_view place,
                     const std::vector<int>& ids) {
    if (ids.empty()) return;
    for (const ModuleParameter<Spec>& parameter : infoOf(Spec{ids.front()}).parameters) {
      const std::string name = fmt::format("{}{}_{}", parameter.flag, place, ids.front());
      slots.parameters.emplace_back(
          space_.add({name, {}, parameter.tuned, Activation{slots.id, ids}, {}}), parameter.field);
    }
  }

  StateSlots addState(int state) {
    const std::string place = std::to_string(state);
    StateSlots slots;
    slots.behaviour.id = space_.add({"s" + place,
                                     behaviours_,
                                     {},
                                     Activation{stateCount_, wholeNumbers(state + 1, maxStates_)},
                                     {}});
    for (const int id : behaviours_) addParameters(slots.behaviour, place, {id});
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
    slots.condition.id = space_.add({"c" + place, conditions_, {}, exists, {}});
    // The conditions that take just a probability share it, so it survives a change among them.
    std::vector<int> takeProbability;
    for (const int id : conditions_) {
      if (infoOf(ConditionSpec{id}).parameters.size() > 1) {
        addParameters(slots.condition, place, {id});
      } else {
        takeProbability.push_back(id);
      }
    }
    addParameters(slots.condition, place, takeProbability);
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
