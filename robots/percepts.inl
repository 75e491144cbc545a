// What a controller knows and what it decides. Shared text: C++98, included where Real, Int and
// Vec are defined. Vectors are in the robot's frame: x forward, y left.

struct Percepts {
  /// P: towards obstacles, at most 1 long.
  Vec proximity;
  /// L: the unit vector towards the light, or zero in the dark.
  Vec light;
  /// A(1): towards the senders of recent messages, the nearer the stronger.
  Vec neighbours;
  /// n: the messages received in this tick.
  Int neighbourCount;
  /// An epuck::Colour.
  Int floor;
};

/// The recent messages that carried some signal.
struct Heard {
  Int count;
  /// As `Percepts::neighbours`, for these alone.
  Vec pull;
  /// The sum, not the mean, of where they came from.
  Vec offsetCm;
};

inline Mask matches(int wanted, Int signal) {
  return wanted == epuck::kAnySignal ? signal != epuck::kNoSignal : signal == wanted;
}

/// Speeds in m/s.
struct Wheels {
  Real left;
  Real right;
};

inline Wheels wheels(Real left, Real right) {
  const Wheels result = {left, right};
  return result;
}

inline Wheels select(Mask condition, Wheels yes, Wheels no) {
  return wheels(select(condition, yes.left, no.left), select(condition, yes.right, no.right));
}
