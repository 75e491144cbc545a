// The six behaviours of AutoMoDe-Vanilla and Chocolate. Shared text: C++98, included where Real,
// Int, Mask and Percepts are defined. It may run for many robots at once, so it selects instead of
// branching; `any` only skips work that no robot would use.

struct Behaviour {
  /// One of the constants in ids.hpp.
  Int id;
  /// A whole number: exploration's `rwm`, or the gain on A.
  Real parameter;
  /// From the `ModuleSettings`.
  Real obstacle;
  Real slowestInner;
};

/// What exploration remembers between ticks. All zeros is its start.
struct Turn {
  Real ticksLeft;
  /// The right wheel's speed while it lasts.
  Real rightMps;
};

/// Drives straight, and turns on the spot for a random time after meeting an obstacle.
inline Wheels explore(const Behaviour& behaviour, Vec proximity, Real draw, Turn& turn) {
  const float speed = epuck::kTopSpeedMps;
  const Mask isActive = behaviour.id == kExploration;
  const Mask isTurning = turn.ticksLeft > 0.0F;
  const Wheels result =
      select(isTurning, wheels(-turn.rightMps, turn.rightMps), wheels(speed, speed));

  const Mask isBlocked = isActive && !isTurning && proximity.x >= 0.0F &&
                         dot(proximity, proximity) >= behaviour.obstacle * behaviour.obstacle;
  turn.ticksLeft = select(isActive && isTurning, turn.ticksLeft - 1.0F, turn.ticksLeft);
  turn.ticksLeft = select(isBlocked, max(floor(draw * behaviour.parameter), 1.0F), turn.ticksLeft);
  turn.rightMps = select(isBlocked, select(proximity.y < 0.0F, speed, -speed), turn.rightMps);
  return result;
}

inline Vec phototaxis(const Percepts& percepts) {
  return mulAdd(-5.0F, percepts.proximity, percepts.light);
}

inline Vec antiPhototaxis(const Percepts& percepts) {
  return mulAdd(-5.0F, percepts.proximity, -1.0F * percepts.light);
}

inline Vec attraction(const Percepts& percepts, Real gain) {
  return mulAdd(-6.0F, percepts.proximity, gain * percepts.neighbours);
}

inline Vec repulsion(const Percepts& percepts, Real gain) {
  return mulAdd(-5.0F, percepts.proximity, -gain * percepts.neighbours);
}

/// Slows the inner wheel to follow `way`, or drives straight if it is too short to mean anything.
inline Wheels steer(Vec way, Real slowestInner) {
  const float speed = epuck::kTopSpeedMps;
  const float shortest = 0.1F * 0.1F;
  const Real square = dot(way, way);
  const Real following = max(speed * way.x / sqrt(max(square, shortest)), speed * slowestInner);
  const Real inner = select(square < shortest, speed, following);
  return select(way.y > 0.0F, wheels(inner, speed), wheels(speed, inner));
}

/// One tick of `behaviour`. `draw` is uniform in [0, 1).
inline Wheels runBehaviour(const Behaviour& behaviour, const Percepts& percepts, Real draw,
                           Turn& turn) {
  Wheels result = wheels(0.0F, 0.0F);
  const Mask explores = behaviour.id == kExploration;
  if (any(explores)) {
    result = select(explores, explore(behaviour, percepts.proximity, draw, turn), result);
  }
  const Mask steers = behaviour.id > kStop;
  if (any(steers)) {
    Vec way = phototaxis(percepts);
    way = select(behaviour.id == kAntiPhototaxis, antiPhototaxis(percepts), way);
    way = select(behaviour.id == kAttraction, attraction(percepts, behaviour.parameter), way);
    way = select(behaviour.id == kRepulsion, repulsion(percepts, behaviour.parameter), way);
    result = select(steers, steer(way, behaviour.slowestInner), result);
  }
  return result;
}
