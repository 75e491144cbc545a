// One tick of a probabilistic finite-state machine. Shared text: C++98, included after the
// behaviours.

/// All zeros is the start, in state 0.
struct MachineMemory {
  Int state;
  /// False on the tick that a state is entered.
  Mask isSettled;
  Turn turn;
};

/// Each uniform in [0, 1).
struct MachineDraws {
  Real behaviour;
  Real transition;
};

/// `Machine` gives `behaviourOf(state)`, and `nextState(state, percepts, draw)`, which returns
/// `state` itself when no transition is taken.
template <typename Machine>
inline Wheels stepMachine(const Machine& machine, const Percepts& percepts,
                          const MachineDraws& draws, MachineMemory& memory) {
  const Wheels result =
      runBehaviour(machine.behaviourOf(memory.state), percepts, draws.behaviour, memory.turn);

  const Int next = machine.nextState(memory.state, percepts, draws.transition);
  const Mask leaves = memory.isSettled && next != memory.state;
  memory.state = select(leaves, next, memory.state);
  memory.turn.ticksLeft = select(leaves, 0.0F, memory.turn.ticksLeft);
  memory.isSettled = !leaves;
  return result;
}
