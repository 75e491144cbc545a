// Contacts, as corrections to each robot's free move: Jacobi passes over touching pairs with
// Coulomb friction, each followed by the walls. An episode stops once its own overlaps are small.

/// One row's move in this tick.
struct Move {
  Vec shift;
  /// How far the rim has turned.
  Real spinM;
  Mask isPushed;
};

class Contacts {
 public:
  Contacts(const Swarm& swarm, const Surroundings& surroundings)
      : swarm_(&swarm),
        surroundings_(&surroundings),
        ends_(swarm.rowCount * kLanes),
        shifts_(swarm.rowCount * kLanes),
        spins_(swarm.rowCount * kLanes) {}

  HWY_INLINE void resolve(Array<Move>& moves) {
    hasMetWall_ = false;
    std::int32_t unsettled = kAllEpisodes;
    for (int pass = 0; pass < kMostPasses && unsettled != 0; ++pass) {
      publish(moves, unsettled);
      const std::int32_t stillDeep = pushPairsApart(moves, unsettled);
      limitShifts(moves, unsettled);
      pushOffWalls(moves, [&](int row) HWY_ATTR { return isAmong(unsettled, row); });
      unsettled = stillDeep;
    }
    if (hasMetWall_) keepOutOfWalls(moves);
  }

 private:
  static constexpr std::int32_t kAllEpisodes = INT32_MAX;
  static constexpr int kMostPasses = 8;
  /// ARGoS lets bodies overlap a little, so they touch at slightly less than their size.
  static constexpr float kPairContactM = 0.0695F;
  static constexpr float kWallContactM = 0.0346F;
  static constexpr float kSmallOverlapM = 0.001F;
  /// Shorter than a robot's clearance, so a centre is never pushed into a wall.
  static constexpr float kLongestShiftM = 0.03F;

  struct Touch {
    Int index;
    Pair offset;
    Mask isTouching;
    int row;
  };

  [[nodiscard]] HWY_INLINE Mask isAmong(std::int32_t episodes, int row) const {
    return (swarm_->seats[row].episodeBit & episodes) != 0;
  }

  [[nodiscard]] HWY_INLINE bool hasAny(std::int32_t episodes, int row) const {
    const Seats& seats = swarm_->seats[row];
    return ((episodes >> seats.firstEpisode | episodes >> seats.lastEpisode) & 1) != 0;
  }

  /// Lets robots look up each other's moves.
  HWY_INLINE void publish(const Array<Move>& moves, std::int32_t episodes) {
    for (int row = 0; row < swarm_->rowCount; ++row) {
      if (!hasAny(episodes, row)) continue;
      const Move& move = moves[row];
      ends_.row(row) = pack(swarm_->rows[row].position + move.shift, kFineUnitsPerM).bits;
      shifts_.row(row) = pack(move.shift, kFineUnitsPerM).bits;
      spins_.row(row) = bitsOf(move.spinM);
    }
  }

  HWY_INLINE int findTouches(std::int32_t episodes) {
    constexpr float kContact = kPairContactM * kFineUnitsPerM;
    const Visits& near = surroundings_->nearRobots;
    const Peers& peers = *surroundings_->peers;
    touches_.growTo(near.size());
    int count = 0;
    for (int next = 0; next < near.size(); ++next) {
      const auto [row, isActive, candidate] = near[next];
      if (!hasAny(episodes, row)) continue;
      const Int index = peers.indexOf(row, candidate);
      const Pair offset = Pair{ends_.lookup(swarm_->seats[row].window, index)} - Pair{ends_.row(row)};
      const Mask isTouching = isActive && isAmong(episodes, row) &&
                              dot(offset, offset) < static_cast<std::int32_t>(kContact * kContact);
      touches_[count] = {index, offset, isTouching, row};
      count += any(isTouching) ? 1 : 0;
    }
    return count;
  }

  /// Returns the episodes that had a deep overlap.
  HWY_INLINE std::int32_t pushPairsApart(Array<Move>& moves, std::int32_t episodes) {
    constexpr float kUnitM = 1 / kFineUnitsPerM;
    Int deep = 0;
    const int count = findTouches(episodes);
    for (int next = 0; next < count; ++next) {
      const Touch& touch = touches_[next];
      const Seats& seats = swarm_->seats[touch.row];
      Move& move = moves[touch.row];
      const Vec offset = unpack(touch.offset);
      const Real distance = sqrt(max(dot(offset, offset), 1.0F));
      const Vec normal = (1.0F / distance) * offset;
      const Real overlapM = zeroUnless(touch.isTouching, negMulAdd(distance, kUnitM, kPairContactM));

      const Pair drift = Pair{shifts_.lookup(seats.window, touch.index)} - Pair{shifts_.row(touch.row)};
      const Real spinsM = move.spinM + spins_.lookupReal(seats.window, touch.index);
      const Real backSlipM = negMulAdd(cross(normal, unpack(drift)), kUnitM, spinsM);
      push(move, normal, 0.5F * overlapM, 0.5F * backSlipM, epuck::kRobotFriction);
      deep = deep | zeroUnless(overlapM >= kSmallOverlapM, seats.episodeBit);
    }
    return any(deep != 0) ? unionOfLanes(deep) : 0;
  }

  /// Backs off along `normal`, and undoes as much of the slip as friction allows.
  HWY_INLINE static void push(Move& move, Vec normal, Real depthM, Real backSlipM, float friction) {
    const Real gripM = depthM * friction;
    move.shift = move.shift - rotated(vec(depthM, clamp(backSlipM, -gripM, gripM)), normal);
    move.isPushed = move.isPushed || depthM > 0.0F;
  }

  HWY_INLINE void limitShifts(Array<Move>& moves, std::int32_t episodes) const {
    for (int row = 0; row < swarm_->rowCount; ++row) {
      Vec& shift = moves[row].shift;
      const Mask isTooLong = dot(shift, shift) > kLongestShiftM * kLongestShiftM;
      if (HWY_UNLIKELY(any(isTooLong))) {
        shift = select(isTooLong && isAmong(episodes, row), kLongestShiftM * unit(shift), shift);
      }
    }
  }

  /// Calls `meet(row, isActive, approach)` for each wall that a robot is near, one after another.
  template <typename Meet>
  HWY_INLINE void forEachNearWall(const Array<Move>& moves, Meet meet) const {
    const auto meetAll = [&](const auto& walls) HWY_ATTR {
      for (int next = 0; next < walls.near.size(); ++next) {
        const auto [row, isActive, candidate] = walls.near[next];
        const Vec end = swarm_->rows[row].position + moves[row].shift;
        meet(row, isActive, walls.at(candidate).approachFrom(end));
      }
    };
    meetAll(surroundings_->sides);
    meetAll(surroundings_->boxes);
  }

  template <typename IsIncluded>
  HWY_INLINE void pushOffWalls(Array<Move>& moves, IsIncluded isIncluded) {
    forEachNearWall(moves, [&](int row, Mask isActive, const Approach& wall) HWY_ATTR {
      const Mask isTouching = isActive && isIncluded(row) && wall.distanceM < kWallContactM;
      if (!any(isTouching)) return;
      hasMetWall_ = true;
      Move& move = moves[row];
      push(move, wall.direction, zeroUnless(isTouching, kWallContactM - wall.distanceM),
           cross(wall.direction, move.shift) + move.spinM, epuck::kWallFriction);
    });
  }

  /// In a sharp corner, one wall pushes a robot into the other. Such robots get more sweeps, and
  /// stay where they were if that does not help. So every robot always keeps its clearance, and no
  /// shift is long enough to get from one side of a wall to the other.
  HWY_NOINLINE void keepOutOfWalls(Array<Move>& moves) {
    constexpr float kLongestPushedShiftM = kSightM - kWallContactM;
    isStuck_.growTo(swarm_->rowCount);
    for (int sweep = 0;; ++sweep) {
      Mask someAreStuck = false;
      for (int row = 0; row < swarm_->rowCount; ++row) {
        const Vec shift = moves[row].shift;
        isStuck_[row] = dot(shift, shift) > kLongestPushedShiftM * kLongestPushedShiftM;
        someAreStuck = someAreStuck || isStuck_[row];
      }
      forEachNearWall(moves, [&](int row, Mask isActive, const Approach& wall) HWY_ATTR {
        const Mask isDeep = isActive && wall.distanceM < kWallContactM - kSmallOverlapM;
        isStuck_[row] = isStuck_[row] || isDeep;
        someAreStuck = someAreStuck || isDeep;
      });
      if (!any(someAreStuck)) return;
      if (sweep == kMostPasses) break;
      pushOffWalls(moves, [&](int row) HWY_ATTR { return isStuck_[row]; });
    }
    for (int row = 0; row < swarm_->rowCount; ++row) {
      moves[row].shift = select(isStuck_[row], vec(0.0F, 0.0F), moves[row].shift);
    }
  }

  const Swarm* swarm_;
  const Surroundings* surroundings_;
  Table ends_;
  Table shifts_;
  Table spins_;
  Array<Touch> touches_;
  Array<Mask> isStuck_;
  bool hasMetWall_ = false;
};
