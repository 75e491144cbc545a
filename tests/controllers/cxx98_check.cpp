// Compiled as C++98, which is all that the robots' toolchain is known to accept.

#include "controllers/scalar.hpp"

namespace swarmsmith {
namespace scalar {

struct LoneState {
  Behaviour behaviour;

  Behaviour behaviourOf(int /*state*/) const { return behaviour; }
  static int nextState(int state, const Percepts& /*percepts*/, float /*draw*/) { return state; }
};

template Wheels stepMachine(const LoneState&, const Percepts&, const MachineDraws&, MachineMemory&);

struct EndlessLeaves {
  static Returns<unsigned> tick(int /*node*/, unsigned /*robots*/) { return Returns<unsigned>(); }
};

template class TreeWalk<unsigned, EndlessLeaves>;

}  // namespace scalar
}  // namespace swarmsmith
