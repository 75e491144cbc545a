// The proximity sensors. Their eight rays lie on four lines through the robot's centre, 45 degrees
// apart. Lines 0 and 2 form one cross, and lines 1 and 3 another.

/// How far each ray gets, in packed units from its start.
class Rays {
 public:
  /// `firstRay` is the direction of ray 0 on the floor.
  HWY_INLINE void aim(Vec firstRay) {
    firstRay_ = firstRay;
#pragma GCC unroll 8
    for (Int& length : lengths_) length = bitsOf(kStart + kReach);
  }

  /// Call after the sides and before anything else. Until now, lengths were from the centre: only
  /// the first side that a line meets is a wall there, and a ray that starts inside it sees none.
  HWY_INLINE void finishSides() {
#pragma GCC unroll 8
    for (Int& length : lengths_)
      length = minUnsigned(bitsOf(fromBits(length) - kStart), bitsOf(kReach));
  }

  [[nodiscard]] HWY_INLINE Vec toOwnFrame(Vec offset) const { return inFrame(offset, firstRay_); }

  /// Of a cross's two lines, only the one nearer to the other robot's bearing can hit it. Using its
  /// chord for the other line as well gives a negative length there.
  HWY_INLINE void seeRobot(Vec other) {
    constexpr float kRadius = epuck::kRadiusM * kUnitsPerM;
    const auto seeAlongCross = [&](std::size_t line, Vec center) HWY_ATTR {
      const Real aside = min(abs(center.x), abs(center.y));
      const Real shortfall = sqrt(negMulAdd(aside, aside, kRadius * kRadius)) + kStart;
      shorten(line, center.x - shortfall, negMulSub(center.x, 1.0F, shortfall));
      shorten(line + 2, center.y - shortfall, negMulSub(center.y, 1.0F, shortfall));
    };
    seeAlongCross(0, other);
    seeAlongCross(1, onSecondCross(other));
  }

  HWY_INLINE void see(const Side& side, Vec position, Mask lanes) {
    const Real distance = select(lanes, side.clearanceM(position), 2 * kSightM) * kUnitsPerM;
    const auto seeAlong = [&](std::size_t line, Real cosine) HWY_ATTR {
      const Real along = distance / cosine;
      shorten(line, along, -along);
    };
    const Vec first = inFrame(side.outward, firstRay_);
    const Vec second = onSecondCross(first);
    seeAlong(0, first.x);
    seeAlong(1, second.x);
    seeAlong(2, first.y);
    seeAlong(3, second.y);
  }

  /// A line is inside the box where it is between both pairs of faces.
  HWY_INLINE void see(const Box& box, Vec position, Mask lanes) {
    const Vec center = -kUnitsPerM * box.toLocal(position);
    const Vec halfSize = zeroUnless(lanes, Real(kUnitsPerM)) * box.halfSize;
    const auto seeAlong = [&](std::size_t line, Vec inverse) HWY_ATTR {
      const Vec middle = vec(center.x * inverse.x, center.y * inverse.y);
      const Vec stretch = vec(abs(inverse.x), abs(inverse.y));
      const Real enters = max(negMulAdd(halfSize.x, stretch.x, middle.x),
                              negMulAdd(halfSize.y, stretch.y, middle.y));
      const Real leaves =
          min(mulAdd(halfSize.x, stretch.x, middle.x), mulAdd(halfSize.y, stretch.y, middle.y));
      const Mask isHit = enters < leaves;
      shorten(line, zeroUnless(isHit, enters) - kStart, -kStart - zeroUnless(isHit, leaves));
    };
    const auto seeAlongCross = [&](std::size_t line, Vec direction) HWY_ATTR {
      const auto invert = [](Real x) HWY_ATTR { return 1.0F / copySign(max(abs(x), 1e-6F), x); };
      const Vec inverse = vec(invert(direction.x), invert(direction.y));
      seeAlong(line, inverse);
      seeAlong(line + 2, leftOf(inverse));
    };
    const Vec first = inFrame(firstRay_, box.axis);
    seeAlongCross(0, first);
    seeAlongCross(1, leftOf(onSecondCross(first)));
  }

  [[nodiscard]] HWY_INLINE Ring readings() const {
    constexpr float kFull = kFullReading;
    const auto echo = [&](std::size_t ray) HWY_ATTR {
      return bitsOf(polynomial(fromBits(lengths_[ray]), epuck::kEchoC * kFull + kRoundingBias,
                               epuck::kEchoB * kFull / kUnitsPerM,
                               epuck::kEchoA * kFull / (kUnitsPerM * kUnitsPerM)));
    };
    Ring ring{};
#pragma GCC unroll 4
    for (std::size_t line = 0; line < kRingPairs; ++line) {
      ring.pairs[line] = min(pair(echo(line), echo(line + kRingPairs)), both(kFullReading));
    }
    return ring;
  }

 private:
  static constexpr float kUnitsPerM = kFineUnitsPerM;
  static constexpr float kStart = epuck::kRayStartM * kUnitsPerM;
  static constexpr float kReach = epuck::kEchoFadesM * kUnitsPerM;

  /// Coordinates along lines 1 and 3, from those along lines 0 and 2.
  HWY_INLINE static Vec onSecondCross(Vec a) {
    return (std::numbers::sqrt2_v<float> / 2) * vec(a.x + a.y, a.y - a.x);
  }

  /// Lengths are compared as unsigned integers. That ignores NaN, which stands for a miss, and
  /// negative lengths: bodies behind the ray, and those that it starts in, which it does not see.
  HWY_INLINE void shorten(std::size_t line, Real forward, Real backward) {
    lengths_[line] = minUnsigned(lengths_[line], bitsOf(forward));
    lengths_[line + kRingPairs] = minUnsigned(lengths_[line + kRingPairs], bitsOf(backward));
  }

  Vec firstRay_;
  std::array<Int, epuck::kRingSensors> lengths_;
};

class ProximitySensors {
 public:
  ProximitySensors(Swarm& swarm, const Surroundings& surroundings)
      : swarm_(&swarm),
        surroundings_(&surroundings),
        noise_(swarm.model.proximity, kFullReading),
        firstRay_(unitAt(toRadians(epuck::kFirstRayDegrees))),
        rays_(swarm.rowCount),
        rings_(swarm.rowCount) {}

  HWY_NOINLINE void sense() {
    const int rowCount = swarm_->rowCount;
    Robots* rows = swarm_->rows.begin();
    for (int row = 0; row < rowCount; ++row)
      rays_[row].aim(rotated(firstRay_.lanes(), rows[row].heading));
    const auto seeWall = [&](const auto& near) HWY_ATTR {
      rays_[near.row].see(near.wall, rows[near.row].position, near.isVisible);
    };
    surroundings_->sides.forEachInSight(seeWall);
    for (int row = 0; row < rowCount; ++row) rays_[row].finishSides();
    surroundings_->boxes.forEachInSight(seeWall);
    seeRobots();
    const bool keepsRings = swarm_->uses(kRaysSense);
    for (int row = 0; row < rowCount; ++row) {
      Ring ring = rays_[row].readings();
      ring.addNoiseAndClamp(noise_, rows[row].dice, kProximityStreams);
      rows[row].percepts.proximity = ring.sum();
      if (keepsRings) rings_[row] = ring;
    }
    for (int row = 0; row < rowCount; ++row) {
      rows[row].percepts.proximity = shortenedToOne(rows[row].percepts.proximity);
    }
  }

  /// Only if some robot asks for `kRaysSense`.
  [[nodiscard]] const Ring& readings(int row) const { return rings_[row]; }

 private:
  HWY_INLINE void seeRobots() {
    const List<Surroundings::Sighting>& sightings = surroundings_->sightings;
    Rays* rays = rays_.begin();
    centers_.growTo(sightings.size());
    Vec* center = centers_.begin();
    for (const auto& [offset, row] : sightings) *center++ = rays[row].toOwnFrame(unpack(offset));
    center = centers_.begin();
    for (const auto& [offset, row] : sightings) rays[row].seeRobot(*center++);
  }

  Swarm* swarm_;
  const Surroundings* surroundings_;
  NoiseSource noise_;
  Spot firstRay_;
  Array<Vec> centers_;
  Array<Rays> rays_;
  Array<Ring> rings_;
};
