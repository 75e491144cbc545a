#include "controllers/state_machine/interpreter.hpp"

#include "controllers/modules/compile.hpp"
#include "core/limits.hpp"

namespace swarmsmith {
namespace {

static_assert(limits::kTransitionsPerState <= scalar::kMostExits);

float chanceOf(const Transition& transition, int floorColour, int neighbourCount) {
  return scalar::chanceOf(compile(transition.condition, kStandardModules), floorColour,
                          neighbourCount);
}

}  // namespace

scalar::Behaviour MachineInterpreter::behaviourOf(int state) const {
  return motionOf(at(state).behaviour, kStandardModules);
}

ExitBounds MachineInterpreter::exitBounds(int state, int floorColour, int neighbourCount) const {
  const std::vector<Transition>& transitions = at(state).transitions;
  ExitBounds chances{};
  for (std::size_t exit = 0; exit < transitions.size(); ++exit) {
    chances.at(exit) = chanceOf(transitions[exit], floorColour, neighbourCount);
  }
  ExitBounds bounds{};
  scalar::exitBounds(chances.data(), static_cast<int>(transitions.size()), bounds.data());
  return bounds;
}

int MachineInterpreter::saturatingCount(int state, int mostNeighbours) const {
  int count = 0;
  for (const Transition& transition : at(state).transitions) {
    // Chances are monotonic in the count.
    const float last = chanceOf(transition, epuck::kGray, mostNeighbours);
    while (chanceOf(transition, epuck::kGray, count) != last) ++count;
  }
  return count;
}

}  // namespace swarmsmith
