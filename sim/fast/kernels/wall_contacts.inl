// Contacts are corrections to each robot's free move. This file has what they share, and those
// with walls.

/// One row's move in this tick.
struct Move {
  Vec shift;
  /// How far the rim has turned.
  Real spinM;
  Mask isPushed;
};

/// What a contact does to the body that `normal` points at: it ends the overlap, and undoes as much
/// of the slip as Coulomb friction allows.
HWY_INLINE Vec contactPush(Vec normal, Real overlapM, Real backSlipM, float friction) {
  const Real gripM = overlapM * friction;
  return rotated(vec(overlapM, clamp(backSlipM, -gripM, gripM)), normal);
}

/// An overlap below this needs no further pass.
inline constexpr float kSmallOverlapM = 0.001F;

/// No robot ever passes a wall: a centre starts and ends each tick well clear of every wall, and
/// moves less than twice that clearance.
class WallContacts {
 public:
  HWY_INLINE WallContacts(const Surroundings& surroundings, int row, Vec start)
      : sides_(surroundings.sides.near(row)), boxes_(surroundings.boxes.near(row)), start_(start) {}

  /// False only if `resolve` would leave the move as it is.
  HWY_INLINE static Mask mayAffect(const Move& move, Real clearanceM) {
    constexpr float kRoundingM = 1e-4F;
    const Real freeM = min(clearanceM - (kContactM + kRoundingM), kLongestShiftM);
    return dot(move.shift, move.shift) >= freeM * abs(freeM);
  }

  HWY_INLINE void resolve(Move& move, Mask lanes) const {
    const Mask isTooFast = lanes && isLongerThan(kLongestShiftM, move);
    if (HWY_UNLIKELY(any(isTooFast))) {
      move.shift = select(isTooFast, kLongestShiftM * unit(move.shift), move.shift);
    }
    // In a sharp corner, one wall pushes a robot into the other. Such a robot gets more sweeps, and
    // stays where it was if they do not help.
    if (!pushOff(move, lanes)) return;
    for (int sweep = 1; any(lanes = lanes && isStuck(move)); ++sweep) {
      if (sweep == kMostSweeps) {
        move.shift = select(lanes, vec(0.0F, 0.0F), move.shift);
        return;
      }
      pushOff(move, lanes);
    }
  }

 private:
  /// ARGoS lets bodies overlap a little, so they touch at slightly less than their size.
  static constexpr float kContactM = 0.0346F;
  static constexpr float kLongestShiftM = 0.03F;
  static constexpr int kMostSweeps = 8;

  HWY_INLINE static Mask isLongerThan(float lengthM, const Move& move) {
    return dot(move.shift, move.shift) > lengthM * lengthM;
  }

  template <typename Meet>
  HWY_INLINE void forEachWall(Meet meet) const {
    for (const auto& near : sides_) meet(near.wall, near.isActive);
    for (const auto& near : boxes_) meet(near.wall, near.isActive);
  }

  /// One wall after another. Returns whether any was touched.
  HWY_INLINE bool pushOff(Move& move, Mask lanes) const {
    bool hasTouched = false;
    forEachWall([&](const auto& wall, Mask isActive) HWY_ATTR {
      const Vec end = start_ + move.shift;
      const Mask isTouching = isActive && lanes && wall.isWithin(kContactM, end);
      if (!any(isTouching)) return;
      hasTouched = true;
      const Approach approach = wall.approachFrom(end);
      move.shift =
          move.shift -
          contactPush(approach.direction,
                      zeroUnless(isTouching, max(kContactM - approach.distanceM, 0.0F)),
                      cross(approach.direction, move.shift) + move.spinM, epuck::kWallFriction);
      move.isPushed = move.isPushed || isTouching;
    });
    return hasTouched;
  }

  [[nodiscard]] HWY_INLINE Mask isStuck(const Move& move) const {
    Mask isStuck = isLongerThan(kSightM - kContactM, move);
    forEachWall([&](const auto& wall, Mask isActive) HWY_ATTR {
      isStuck =
          isStuck || (isActive && wall.isWithin(kContactM - kSmallOverlapM, start_ + move.shift));
    });
    return isStuck;
  }

  std::span<const WallSet<Side>::Near> sides_;
  std::span<const WallSet<Box>::Near> boxes_;
  Vec start_;
};
