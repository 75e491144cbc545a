// The light sensors. The ray from a robot's foot up to a light is hidden by whatever it enters
// below that body's top, so each height has a shadow: the part of the way that is still that low.

class LightSensors {
 public:
  LightSensors(Swarm& swarm, const Surroundings& surroundings, const PeerSource& source)
      : swarm_(&swarm),
        surroundings_(&surroundings),
        noise_(swarm.model.light, kFullReading),
        beams_(swarm.rowCount),
        rings_(swarm.rowCount) {
    for (const Light& light : swarm.mission.lights) {
      if (light.intensity > kDimmest) lamps_.push_back(makeLamp(light, source));
    }
  }

  // Several short loops rather than one long one, so that the processor overlaps more rows.
  HWY_NOINLINE void sense() {
    const std::span<const int> rows = swarm_->rowsUsing(kLightSense);
    for (const int row : rows) rings_[row].clear();
    for (const Lamp& lamp : lamps_) {
      lamp.peers->update();
      for (const int row : rows) aim(lamp, swarm_->rows[row], beams_[row]);
      for (const int row : rows)
        beams_[row].isLit = beams_[row].isLit && !isBehindRobot(*lamp.peers, row);
      for (const int row : rows) shine(beams_[row], swarm_->rows[row], rings_[row]);
    }
    for (const int row : rows) {
      Robots& robots = swarm_->rows[row];
      Ring ring = rings_[row];
      ring.addNoiseAndClamp(noise_, robots.dice, kLightStreams);
      robots.percepts.light =
          select(ring.anyExceeds(epuck::kLightThreshold), ring.sum(), vec(0.0F, 0.0F));
      rings_[row] = ring;
    }
    for (const int row : rows)
      swarm_->rows[row].percepts.light = unit(swarm_->rows[row].percepts.light);
  }

  [[nodiscard]] const Ring& readings(int row) const { return rings_[row]; }

 private:
  /// A dimmer light reaches less than 3 micrometres.
  static constexpr double kDimmest = 1e-6;
  static constexpr double kSkinM = 0.15;

  struct WallShadow {
    int wall;
    float fraction;
  };

  struct Lamp {
    Spot position;
    float heightSquared;
    float perIntensity;
    float robotFraction;
    /// Only the sides that the light is behind.
    std::vector<WallShadow> sides;
    std::vector<WallShadow> boxes;
    std::shared_ptr<Peers> peers;
  };

  /// One light, as a row's robots face it.
  struct Beam {
    Vec toLight;
    /// Distance over intensity.
    Real dimming;
    /// From the end of the shadow that robots can cast, back to the robot.
    Sightline back;
    Pair shadowEnd;
    Real shadowM;
    Mask isLit;
  };

  [[nodiscard]] Lamp makeLamp(const Light& light, const PeerSource& source) const {
    const Mission& mission = swarm_->mission;
    const auto below = [&](double heightM) {
      return static_cast<float>(fractionBelow(light, heightM));
    };
    Lamp lamp{Spot(light.position),
              static_cast<float>(light.heightM * light.heightM),
              static_cast<float>(1 / light.intensity),
              below(epuck::kHeightM),
              {},
              {},
              source.peersFor({epuck::kRadiusM, kSkinM, &light})};
    int index = 0;
    for (const HalfPlane& side : sidesOf(mission.arena.corners)) {
      if (side.depthOf(light.position) < 0)
        lamp.sides.push_back({index, below(mission.arena.heightM)});
      ++index;
    }
    for (const Wall& wall : mission.walls) {
      lamp.boxes.push_back({static_cast<int>(lamp.boxes.size()), below(wall.heightM)});
    }
    return lamp;
  }

  [[nodiscard]] HWY_INLINE Mask isBehindWall(const Lamp& lamp, Vec position, Vec toLight) const {
    Mask isHidden = false;
    for (const auto& [wall, fraction] : lamp.sides) {
      const Vec end = mulAdd(fraction, toLight, position);
      isHidden = isHidden || surroundings_->sides.at(wall).clearanceM(end) < 0.0F;
    }
    for (const auto& [wall, fraction] : lamp.boxes) {
      isHidden =
          isHidden || surroundings_->boxes.at(wall).isCrossedBy({position, toLight, fraction});
    }
    return isHidden;
  }

  HWY_INLINE void aim(const Lamp& lamp, const Robots& robots, Beam& beam) const {
    const float unitsPerM = lamp.peers->unitsPerM();
    const Vec toLight = lamp.position.lanes() - robots.position;
    const Real square = dot(toLight, toLight);
    const Real dimming = sqrt(square + lamp.heightSquared) * lamp.perIntensity;
    const Real distanceM = sqrt(max(square, 1e-12F));
    beam = {toLight,
            dimming,
            Sightline((-1.0F / distanceM) * toLight),
            pack(mulAdd(lamp.robotFraction, toLight, robots.position), unitsPerM),
            distanceM * lamp.robotFraction,
            dimming <= epuck::kLightCutoff && !isBehindWall(lamp, robots.position, toLight)};
  }

  /// Another robot either covers the shadow's end, or stands on the way back from it.
  [[nodiscard]] HWY_INLINE Mask isBehindRobot(const Peers& peers, int row) const {
    const Beam& beam = beams_[row];
    const Pair origin = beam.shadowEnd;
    Lookout lookout(beam.back, peers.unitsPerM());
    Int nearestSquared = INT32_MAX;
    peers.forEach(row, 0, peers.count(row), [&](int /*k*/, Pair other) HWY_ATTR {
      const Pair offset = other - origin;
      lookout.consider(offset);
      nearestSquared = min(nearestSquared, dot(offset, offset));
    });
    const float radius = epuck::kRadiusM * peers.unitsPerM();
    const Pair own = peers.packed(row) - origin;
    const Mask isEndCovered =
        nearestSquared < min(static_cast<std::int32_t>(radius * radius), dot(own, own));
    return isEndCovered || lookout.isBlockedBefore(beam.shadowM);
  }

  HWY_INLINE static void shine(const Beam& beam, const Robots& robots, Ring& ring) {
    // In 16 bits a turn wraps by itself, and a quarter turn equals a full reading.
    constexpr float kTurn = 0x1p16F;
    constexpr RingConstants kNominal = ringConstants(epuck::kNominalDegrees, kTurn / 360);
    const Int strength = roundToHalf(
        zeroUnless(beam.isLit, decay(2.0F * min(beam.dimming, epuck::kLightCutoff))), 0x1p15F - 1);
    const Int bearing = roundToHalf(turnsOf(beam.toLight) - robots.headingTurns, kTurn);
    const Pair strengths = pair(strength, strength);
    const Pair bearings = pair(bearing, bearing);
#pragma GCC unroll 4
    for (std::size_t index = 0; index < kRingPairs; ++index) {
      const Pair share = excess(both(kFullReading), abs(bearings - Pair{kNominal[index]}));
      ring.pairs[index] = saturatedAdd(ring.pairs[index], scaled(share, strengths));
    }
  }

  Swarm* swarm_;
  const Surroundings* surroundings_;
  NoiseSource noise_;
  std::vector<Lamp> lamps_;
  Array<Beam> beams_;
  Array<Ring> rings_;
};
