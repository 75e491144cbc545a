// When the modules of a behaviour tree succeed or fail. Shared text: C++98,
// included where Real, Int, Mask, Percepts and Heard are defined.

/// An action that does neither is running, and only then moves the robot.
struct Verdict {
  Mask succeeds;
  Mask fails;
};

inline Verdict verdict(Mask succeeds, Mask fails) {
  const Verdict result = {succeeds, fails};
  return result;
}

/// Also the condition `receiving-signal`.
inline Mask isReceiving(const Heard& heard) { return heard.count > 0; }

inline Verdict grouping(const Action& action, Int neighbours) {
  return verdict(neighbours > action.mostNeighbours, neighbours < action.fewestNeighbours);
}

inline Verdict isolation(const Action& action, Int neighbours) {
  return verdict(neighbours<action.fewestNeighbours, neighbours> action.mostNeighbours);
}

inline Verdict meeting(const Action& action, const Heard& heard) {
  const Mask isNear = dot(heard.offsetCm, heard.offsetCm) <= action.nearCm * action.nearCm;
  return verdict(isReceiving(heard) && isNear, !isReceiving(heard));
}

inline Verdict acknowledgement(const Action& action, const Heard& heard, Mask isTicked,
                               Int& waitedTicks) {
  const Mask fails = waitedTicks > action.patienceTicks;
  const Mask succeeds = !fails && isReceiving(heard);
  waitedTicks = select(isTicked, select(succeeds || fails, Int(0), waitedTicks + 1), waitedTicks);
  return verdict(succeeds, fails);
}

/// `heard` is for the action's signal, `draw` is uniform in [0, 1), and `waitedTicks` starts at 0.
inline Verdict judge(const Action& action, Int neighbours, const Heard& heard, Real draw,
                     Mask isTicked, Int& waitedTicks) {
  switch (action.id) {
    case kGrouping:
      return grouping(action, neighbours);
    case kIsolation:
      return isolation(action, neighbours);
    case kEmitSignal:
      return verdict(true, false);
    case kMeeting:
      return meeting(action, heard);
    case kAcknowledgement:
      return acknowledgement(action, heard, isTicked, waitedTicks);
    default:
      return verdict(draw < action.successChance, false);
  }
}
