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
    for (Real& clearanceM : clearancesM) clearanceM = kSightM;
    sides.measure(*swarm_, clearancesM);
    boxes.measure(*swarm_, clearancesM);
    findNearRobots();
  }

  /// One block of a row's peers, with the set of those that are near enough to be seen.
  struct NearRobots {
    Int set;
    int row;
    int first;
  };

  [[nodiscard]] HWY_INLINE std::span<const NearRobots> nearRobots() const {
    return {&sets_[0], static_cast<std::size_t>(peers->blockCount())};
  }

  WallSet<Side> sides;
  WallSet<Box> boxes;
  std::shared_ptr<Peers> peers;
  /// Packed at the finest scale, so only offsets to near robots mean anything.
  Table positions;
  /// From each robot's centre to the nearest wall, or `kSightM` if that is less.
  Array<Real> clearancesM;

 private:
  static constexpr float kNearM = kSightM + epuck::kRadiusM;
  static constexpr double kSkinM = 0.15;
  static constexpr float kWallMarginM = 0.08F;

  HWY_INLINE void findNearRobots() {
    peers->update();
    sets_.growTo(peers->blockCount());
    const Int nearSquared = nearSquared_;
    int size = 0;
    for (int row = 0; row < swarm_->rowCount; ++row) {
      positions.row(row) = pack(swarm_->rows[row].position, kFineUnitsPerM).bits;
      const Pair own = peers->packed(row);
      const int count = peers->count(row);
      for (int first = 0; first < count; first += kBlock) {
        Int set = 0;
        peers->forEach(row, first, std::min(count, first + kBlock), [&](int k, Pair other) HWY_ATTR {
          const Pair offset = other - own;
          set = includeWhere(dot(offset, offset) < nearSquared, set, k - first);
        });
        sets_[size++] = {set & peers->others(row, first), row, first};
      }
    }
  }

  const Swarm* swarm_;
  Leash wallLeash_;
  std::int32_t nearSquared_;
  Array<NearRobots> sets_{1};
};
