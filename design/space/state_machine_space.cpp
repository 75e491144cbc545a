#include "design/space/state_machine_space.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "core/limits.hpp"
#include "design/space/state_machine_moves.hpp"

namespace swarmsmith {
namespace {

class StateMachineSpace final : public Architecture {
 public:
  explicit StateMachineSpace(Settings& settings)
      : maxStates_(settings.integer("max_states", 4, 1, limits::kStates, "States at most.")),
        maxTransitions_(settings.integer("max_transitions", 4, 1, limits::kTransitionsPerState,
                                         "Transitions from a state at most.")),
        stateCount_(space.add({"nstates", {}, Range::integer(1, maxStates_), {}, {}})) {
    space.digits = readDigits(settings, 2);
    modules_ = {ModuleSet<BehaviourSpec>::read(settings, "behaviours",
                                               chocolateModules<BehaviourSpec>(), space.digits),
                ModuleSet<ConditionSpec>::read(settings, "conditions",
                                               chocolateModules<ConditionSpec>(), space.digits)};
    for (int state = 0; state < maxStates_; ++state) states_.push_back(addState(state));
  }

  [[nodiscard]] Controller decode(const Configuration& configuration) const override {
    StateMachine machine;
    for (const StateSlots& slots : states_) {
      if (!configuration[slots.behaviour.id()]) break;
      const auto source = static_cast<int>(machine.states.size());
      State& state = machine.states.emplace_back();
      state.behaviour = slots.behaviour.read(configuration);
      for (const TransitionSlots& exit : slots.transitions) {
        if (!configuration[exit.target]) break;
        state.transitions.push_back({targetFromOther(source, wholeAt(configuration, exit.target)),
                                     exit.condition.read(configuration)});
      }
    }
    return machine;
  }

  [[nodiscard]] Configuration encode(const Controller& controller) const override {
    Configuration configuration(space.parameters.size());
    const auto* machine = std::get_if<StateMachine>(&controller);
    if (machine == nullptr) return configuration;
    configuration[stateCount_] = machine->states.size();
    for (std::size_t source = 0; source < std::min(states_.size(), machine->states.size());
         ++source) {
      const StateSlots& slots = states_[source];
      const auto& [behaviour, exits] = machine->states[source];
      slots.behaviour.write(behaviour, configuration);
      if (maxStates_ > 1 && machine->states.size() > 1) configuration[slots.count] = exits.size();
      for (std::size_t exit = 0; exit < std::min(slots.transitions.size(), exits.size()); ++exit) {
        configuration[slots.transitions[exit].target] =
            otherFromTarget(static_cast<int>(source), exits[exit].target);
        slots.transitions[exit].condition.write(exits[exit].condition, configuration);
      }
    }
    return configuration;
  }

  /// A state that is never left gets a transition that never fires.
  [[nodiscard]] Controller adopt(const Controller& controller) const override {
    Controller adopted = controller;
    auto* machine = std::get_if<StateMachine>(&adopted);
    const std::vector<int>& ids = modules_.conditions.ids;
    const auto byChance = std::ranges::find_if(
        ids, [](int id) { return infoOf(ConditionSpec{id}).parameters.size() == 1; });
    if (machine == nullptr || machine->states.size() == 1 || byChance == ids.end()) return adopted;
    int source = 0;
    for (State& state : machine->states) {
      if (state.transitions.empty())
        state.transitions.push_back({targetFromOther(source, 0), {*byChance}});
      ++source;
    }
    return adopted;
  }

  [[nodiscard]] Controller minimal() const override {
    if (std::ranges::count(modules_.behaviours.ids, kStop) == 0) return decode(space.lowest());
    return StateMachine{{State{}}};
  }

 private:
  struct TransitionSlots {
    std::size_t target = 0;
    ModuleSlots<ConditionSpec> condition;
  };

  struct StateSlots {
    ModuleSlots<BehaviourSpec> behaviour;
    std::size_t count = 0;
    std::vector<TransitionSlots> transitions;
  };

  void perturb(Controller& controller, Random& random) const override {
    applyMove(static_cast<int>(random.below(kMachineMoves)), std::get<StateMachine>(controller),
              modules_, random);
  }

  StateSlots addState(int state) {
    const std::string place = std::to_string(state);
    StateSlots slots;
    slots.behaviour = {
        space, modules_.behaviours, "s", place, {stateCount_, wholeNumbers(state + 1, maxStates_)}};
    if (maxStates_ == 1) return slots;
    const Activation hasOthers{stateCount_, wholeNumbers(std::max(2, state + 1), maxStates_)};
    slots.count = space.add({"n" + place, {}, Range::integer(1, maxTransitions_), hasOthers, {}});
    for (int exit = 0; exit < maxTransitions_; ++exit) {
      const std::string exitPlace = fmt::format("{}x{}", state, exit);
      const Activation exists{slots.count, wholeNumbers(exit + 1, maxTransitions_)};
      const std::size_t target = space.add({"n" + exitPlace,
                                            {},
                                            Range::integer(0, maxStates_ - 2),
                                            exists,
                                            Ceiling{stateCount_, -2}});
      slots.transitions.push_back({target, {space, modules_.conditions, "c", exitPlace, exists}});
    }
    return slots;
  }

  int maxStates_;
  int maxTransitions_;
  std::size_t stateCount_;
  MachineModules modules_;
  std::vector<StateSlots> states_;
};

}  // namespace

std::unique_ptr<Architecture> readStateMachineSpace(Settings& settings) {
  return std::make_unique<StateMachineSpace>(settings);
}

}  // namespace swarmsmith
