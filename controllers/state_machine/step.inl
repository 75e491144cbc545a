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

/// `Machine` gives `nextState(state, percepts, draw)`, which returns `state` itself when no
/// transition is taken.
template <typename Machine>
inline void testTransitions(const Machine& machine, const Percepts& percepts, Real draw,
                            MachineMemory& memory) {
  const Int next = machine.nextState(memory.state, percepts, draw);
  const Mask leaves = memory.isSettled && next != memory.state;
  memory.state = select(leaves, next, memory.state);
  memory.turn.ticksLeft = select(leaves, 0.0F, memory.turn.ticksLeft);
  memory.isSettled = !leaves;
}

/// `Machine` also gives `behaviourOf(state)`.
template <typename Machine>
inline Wheels stepMachine(const Machine& machine, const Percepts& percepts,
                          const MachineDraws& draws, MachineMemory& memory) {
  const Wheels result =
      runBehaviour(machine.behaviourOf(memory.state), percepts, draws.behaviour, memory.turn);
  testTransitions(machine, percepts, draws.transition, memory);
  return result;
}
