#include "design/space/state_machine_moves.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace swarmsmith {
namespace {

class MachineEditor {
 public:
  MachineEditor(StateMachine& machine, const MachineModules& modules, Random& random)
      : states_(&machine.states), modules_(&modules), random_(&random) {}

  void addTransition() {
    if (count() == 1) return;
    const int source = anyState();
    connect(source, otherThan(source));
  }

  void removeTransition() {
    const auto [source, exit] = anyTransition();
    if (exit == nullptr || at(source).transitions.size() == 1 || arrivalsAt(exit->target) == 1)
      return;
    erase(source, exit);
  }

  void addState() {
    const int source = anyState();
    const int target = anyState();
    states_->push_back({modules_->behaviours.sample(*random_), {}});
    connect(source, count() - 1);
    connect(count() - 1, target);
  }

  void removeState() {
    if (count() == 1) return;
    const int removed = otherThan(0);
    if (componentsWithout(removed) > componentsWithout(-1)) return;
    states_->erase(states_->begin() + removed);
    for (State& state : *states_) {
      std::erase_if(state.transitions,
                    [&](const Transition& exit) { return exit.target == removed; });
      for (Transition& exit : state.transitions) exit.target -= exit.target > removed ? 1 : 0;
    }
  }

  void moveStart() {
    const auto [source, exit] = anyTransition();
    if (exit == nullptr || at(source).transitions.size() == 1) return;
    const int next = otherThan(source);
    if (next == exit->target) return;
    at(next).transitions.push_back(*exit);
    erase(source, exit);
  }

  void moveEnd() {
    const auto [source, exit] = anyTransition();
    if (exit != nullptr && arrivalsAt(exit->target) > 1) exit->target = otherThan(source);
  }

  void changeInitialState() {
    if (count() == 1) return;
    const int next = otherThan(0);
    std::swap(at(0), at(next));
    for (State& state : *states_) {
      for (Transition& exit : state.transitions) {
        if (exit.target == 0 || exit.target == next) exit.target = next - exit.target;
      }
    }
  }

  void changeCondition() {
    if (Transition* exit = anyTransition().second)
      modules_->conditions.replace(exit->condition, *random_);
  }
  void changeBehaviour() { modules_->behaviours.replace(at(anyState()).behaviour, *random_); }
  void tuneCondition() {
    if (Transition* exit = anyTransition().second)
      modules_->conditions.retune(exit->condition, *random_);
  }
  void tuneBehaviour() { modules_->behaviours.retune(at(anyState()).behaviour, *random_); }

 private:
  [[nodiscard]] int count() const { return static_cast<int>(states_->size()); }
  State& at(int state) { return states_->at(static_cast<std::size_t>(state)); }
  int anyState() { return static_cast<int>(random_->below(states_->size())); }
  int otherThan(int state) {
    return targetFromOther(state, static_cast<int>(random_->below(states_->size() - 1)));
  }

  /// With its source. Null if there is none.
  std::pair<int, Transition*> anyTransition() {
    std::vector<std::pair<int, Transition*>> all;
    for (int source = 0; source < count(); ++source) {
      for (Transition& exit : at(source).transitions) all.emplace_back(source, &exit);
    }
    return all.empty() ? std::pair<int, Transition*>(0, nullptr) : random_->pick(all);
  }

  void connect(int source, int target) {
    at(source).transitions.push_back({target, modules_->conditions.sample(*random_)});
  }

  void erase(int source, const Transition* exit) {
    std::vector<Transition>& exits = at(source).transitions;
    exits.erase(exits.begin() + (exit - exits.data()));
  }

  [[nodiscard]] std::ptrdiff_t arrivalsAt(int target) const {
    std::ptrdiff_t arrivals = 0;
    for (const State& state : *states_)
      arrivals += std::ranges::count(state.transitions, target, &Transition::target);
    return arrivals;
  }

  /// Of the undirected graph.
  int componentsWithout(int removed) {
    std::vector<int> labels = wholeNumbers(0, count() - 1);
    int components = removed < 0 ? count() : count() - 1;
    for (int source = 0; source < count(); ++source) {
      for (const Transition& exit : at(source).transitions) {
        const int from = labels[static_cast<std::size_t>(source)];
        const int to = labels[static_cast<std::size_t>(exit.target)];
        if (source == removed || exit.target == removed || from == to) continue;
        std::ranges::replace(labels, from, to);
        --components;
      }
    }
    return components;
  }

  std::vector<State>* states_;
  const MachineModules* modules_;
  Random* random_;
};

}  // namespace

void applyMove(int move, StateMachine& machine, const MachineModules& modules, Random& random) {
  using Editor = MachineEditor;
  constexpr std::array<void (Editor::*)(), kMachineMoves> kMoves{
      &Editor::addTransition,      &Editor::removeTransition, &Editor::addState,
      &Editor::removeState,        &Editor::moveStart,        &Editor::moveEnd,
      &Editor::changeInitialState, &Editor::changeCondition,  &Editor::changeBehaviour,
      &Editor::tuneCondition,      &Editor::tuneBehaviour};
  Editor editor(machine, modules, random);
  (editor.*kMoves.at(static_cast<std::size_t>(move)))();
}

}  // namespace swarmsmith
