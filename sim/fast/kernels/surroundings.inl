// What is close to each robot. Found once per tick, it serves this tick's proximity sensors and the
// next tick's contacts.

class Surroundings {
 public:
  Surroundings(const Swarm& swarm, const PeerSource& source)
      : sides(sidesOf(swarm.mission.arena.corners),
              [&](const HalfPlane&) { return swarm.mission.arena.heightM; }),
        boxes(swarm.mission.walls, [](const Wall& wall) { return wall.heightM; }),
        peers(source.peersFor({kNearM, kSkinM})),
        positions(swarm.rowCount * kLanes),
        clearancesM(swarm.rowCount),
        swarm_(&swarm),
        wallLeash_(swarm, kWallMarginM),
        nearSquared_(peers->squareOf(kNearM + 2 / peers->unitsPerM())) {
    update();
  }

  HWY_NOINLINE void update() {
    if (wallLeash_.renewIfTaut()) {
      sides.findNear(*swarm_, kWallMarginM);
      boxes.findNear(*swarm_, kWallMarginM);
    }
    for (int row = 0, count = swarm_->rowCount; row < count; ++row) {
      const Robots& robots = swarm_->rows[row];
      const Mask looks = robots.uses(kProximitySense);
      Real clearanceM = kSightM;
      sides.measure(row, robots.position, looks, clearanceM);
      boxes.measure(row, robots.position, looks, clearanceM);
      clearancesM[row] = clearanceM;
    }
    findNearRobots();
  }

  /// One block of a row's peers, with the set of those that are near enough to be seen.
  struct NearRobots {
    Int set;
    int row;
    int first;
  };

  WallSet<Side> sides;
  WallSet<Box> boxes;
  std::shared_ptr<Peers> peers;
  List<NearRobots> nearRobots;
  /// Packed at the finest scale, so only offsets to near robots mean anything.
  Table positions;
  /// No wall is nearer to each robot's centre than this.
  Array<Real> clearancesM;

 private:
  static constexpr float kNearM = kSightM + epuck::kRadiusM;
  static constexpr double kSkinM = 0.15;
  static constexpr float kWallMarginM = 0.08F;

  HWY_INLINE void findNearRobots() {
    peers->update();
    nearRobots.clear();
    const Int nearSquared = nearSquared_;
    for (int row = 0; row < swarm_->rowCount; ++row) {
      positions.row(row) = pack(swarm_->rows[row].position, kFineUnitsPerM).bits;
      const Pair own = peers->packed(row);
      const int count = peers->count(row);
      for (int first = 0; first < count; first += kBlock) {
        Int set = 0;
        peers->forEach(row, first, std::min(count, first + kBlock),
                       [&](int k, Pair other) HWY_ATTR {
                         const Pair offset = other - own;
                         set = includeWhere(dot(offset, offset) < nearSquared, set, k - first);
                       });
        nearRobots.append() = {set & peers->others(row, first), row, first};
      }
    }
  }

  const Swarm* swarm_;
  Leash wallLeash_;
  std::int32_t nearSquared_;
};
