// The proximity sensors. Their eight rays lie on four lines through the robot's centre, 45 degrees
// apart, and a convex body can be hit by only one of a line's two rays.

class ProximitySensors {
 public:
  ProximitySensors(Swarm& swarm, const Surroundings& surroundings)
      : swarm_(&swarm),
        surroundings_(&surroundings),
        noise_(swarm.model.proximity, kFullReading),
        firstRay_(unitAt(toRadians(epuck::kFirstRayDegrees))),
        positions_(swarm.rowCount * kLanes),
        firstLines_(swarm.rowCount),
        rings_(swarm.rowCount) {}

  HWY_NOINLINE void sense() {
    for (int row = 0; row < swarm_->rowCount; ++row) {
      const Robots& robots = swarm_->rows[row];
      positions_.row(row) = pack(robots.position, kFineUnitsPerM).bits;
      firstLines_[row] = rotated(firstRay_.lanes(), robots.heading);
      rings_[row].clear();
    }
    seeRobots();
    seeSides();
    seeBoxes();
    for (int row = 0; row < swarm_->rowCount; ++row) {
      Robots& robots = swarm_->rows[row];
      if (!any(robots.uses(kProximitySense))) continue;
      rings_[row].addNoiseAndClamp(noise_, robots.dice, kProximityStreams);
      robots.percepts.proximity = shortenedToOne(rings_[row].sum());
    }
  }

  [[nodiscard]] const Ring& readings(int row) const { return rings_[row]; }

 private:
  /// Coordinates along lines 1 and 3, from those along lines 0 and 2.
  HWY_INLINE static Vec onOddLines(Vec a) {
    return (std::numbers::sqrt2_v<float> / 2) * vec(a.x + a.y, a.y - a.x);
  }

  /// The readings of a line's two rays, for a surface `distanceM` from the robot's centre. A ray
  /// that starts inside the body does not see it.
  HWY_INLINE static Pair echo(Mask isHit, Real distanceM, Mask isBackward) {
    constexpr float kFull = kFullReading;
    const Real along = min(distanceM - epuck::kRayStartM, epuck::kEchoFadesM);
    const Real reading =
        min(polynomial(along, epuck::kEchoC * kFull + kRoundingBias, epuck::kEchoB * kFull,
                       epuck::kEchoA * kFull),
            kFull + kRoundingBias);
    const Int backward = shiftLeft<16>(zeroUnless(isHit && along >= 0.0F, bitsOf(reading)));
    return {select(isBackward, backward, shiftRight<16>(backward))};
  }

  /// Of two lines at a right angle, only the one nearer to the other robot's bearing can hit it.
  HWY_INLINE static void seeDisc(Mask isActive, Vec center, Pair& lineX, Pair& lineY) {
    constexpr float kRadius = epuck::kRadiusM * kFineUnitsPerM;
    const Mask isAlongX = abs(center.x) > abs(center.y);
    const Real along = select(isAlongX, center.x, center.y);
    const Real aside = select(isAlongX, center.y, center.x);
    const Real halfChordSquared = negMulAdd(aside, aside, kRadius * kRadius);
    const Real distance = abs(along) - sqrt(max(halfChordSquared, 1.0F));
    const Pair reading =
        echo(isActive && halfChordSquared > 0.0F, distance * (1 / kFineUnitsPerM), along < 0.0F);
    lineX = max(lineX, {zeroUnless(isAlongX, reading.bits)});
    lineY = max(lineY, {select(isAlongX, 0, reading.bits)});
  }

  HWY_INLINE void seeRobots() {
    const Visits& visits = surroundings_->robotsInSight;
    const Peers& peers = *surroundings_->peers;
    for (int next = 0; next < visits.size(); ++next) {
      const auto [row, isActive, candidate] = visits[next];
      const Pair other{positions_.lookup(swarm_->seats[row].window, peers.indexOf(row, candidate))};
      const Vec center = inFrame(unpack(other - Pair{positions_.row(row)}), firstLines_[row]);
      auto& lines = rings_[row].pairs;
      seeDisc(isActive, center, lines[0], lines[2]);
      seeDisc(isActive, onOddLines(center), lines[1], lines[3]);
    }
  }

  HWY_INLINE void seeSides() {
    const WallSet<Side>& sides = surroundings_->sides;
    for (int next = 0; next < sides.inSight.size(); ++next) {
      const Visit visit = sides.inSight[next];
      const Side side = sides.at(visit.candidate);
      const Real distanceM = side.distanceM(swarm_->rows[visit.row].position);
      const auto see = [&](Real cosine, Pair& line) HWY_ATTR {
        line = max(line, echo(visit.isActive, distanceM / abs(cosine), cosine < 0.0F));
      };
      const Vec even = inFrame(side.outward, firstLines_[visit.row]);
      const Vec odd = onOddLines(even);
      auto& lines = rings_[visit.row].pairs;
      see(even.x, lines[0]);
      see(odd.x, lines[1]);
      see(even.y, lines[2]);
      see(odd.y, lines[3]);
    }
  }

  HWY_INLINE void seeBoxes() {
    const WallSet<Box>& boxes = surroundings_->boxes;
    for (int next = 0; next < boxes.inSight.size(); ++next) {
      const Visit visit = boxes.inSight[next];
      const Box box = boxes.at(visit.candidate);
      const Vec toCenter = inFrame(box.center - swarm_->rows[visit.row].position, box.axis);
      // A line is inside the box where it is between both pairs of faces.
      const auto see = [&](Vec inverse, Pair& line) HWY_ATTR {
        const Vec middle = vec(toCenter.x * inverse.x, toCenter.y * inverse.y);
        const Vec half = vec(box.halfSize.x * abs(inverse.x), box.halfSize.y * abs(inverse.y));
        const Real enters = max(middle.x - half.x, middle.y - half.y);
        const Real leaves = min(middle.x + half.x, middle.y + half.y);
        line = max(line, echo(visit.isActive && enters <= leaves, max(enters, -leaves), leaves < 0.0F));
      };
      const auto seeCross = [&](Vec direction, Pair& line, Pair& lineToItsLeft) HWY_ATTR {
        const auto invert = [](Real x) HWY_ATTR { return 1.0F / copySign(max(abs(x), 1e-6F), x); };
        const Vec inverse = vec(invert(direction.x), invert(direction.y));
        see(inverse, line);
        see(leftOf(inverse), lineToItsLeft);
      };
      const Vec first = inFrame(firstLines_[visit.row], box.axis);
      auto& lines = rings_[visit.row].pairs;
      seeCross(first, lines[0], lines[2]);
      seeCross(leftOf(onOddLines(first)), lines[1], lines[3]);
    }
  }

  Swarm* swarm_;
  const Surroundings* surroundings_;
  NoiseSource noise_;
  Spot firstRay_;
  Table positions_;
  /// The direction of ray 0 on the floor.
  Array<Vec> firstLines_;
  Array<Ring> rings_;
};
