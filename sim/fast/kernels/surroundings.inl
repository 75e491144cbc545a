// What is close to each robot. Found once per tick, it serves this tick's proximity sensors and the
// next tick's contacts.

class Surroundings {
 public:
  Surroundings(const Swarm& swarm, const PeerSource& source)
      : sides(sidesOf(swarm.mission.arena.corners),
              [&](const HalfPlane&) { return swarm.mission.arena.heightM; }),
        boxes(swarm.mission.walls, [](const Wall& wall) { return wall.heightM; }),
        peers(source.peersFor({kNearM, kSkinM})),
        swarm_(&swarm),
        nearSquared_(peers->squareOf(kNearM + 2 / peers->unitsPerM())) {}

  HWY_NOINLINE void update() {
    sides.findNear(*swarm_);
    boxes.findNear(*swarm_);
    findNearRobots();
  }

  WallSet<Side> sides;
  WallSet<Box> boxes;
  std::shared_ptr<Peers> peers;
  Visits nearRobots;
  /// Those of them that a robot's proximity sensors must look at.
  Visits robotsInSight;

 private:
  static constexpr float kNearM = kSightM + epuck::kRadiusM;
  static constexpr double kSkinM = 0.15;

  HWY_INLINE void findNearRobots() {
    peers->update();
    nearRobots.clear();
    robotsInSight.clear();
    const Int nearSquared = nearSquared_;
    for (int row = 0; row < swarm_->rowCount; ++row) {
      const Pair own = peers->packed(row);
      const int count = peers->count(row);
      for (int first = 0; first < count; first += kBlock) {
        Int set = 0;
        peers->forEach(row, first, std::min(count, first + kBlock), [&](int k, Pair other) HWY_ATTR {
          const Pair offset = other - own;
          set = includeWhere(dot(offset, offset) < nearSquared, set, k - first);
        });
        set = set & peers->others(row, first);
        nearRobots.add(row, first, set);
        robotsInSight.add(row, first, zeroUnless(swarm_->rows[row].uses(kProximitySense), set));
      }
    }
    nearRobots.unroll();
    robotsInSight.unroll();
  }

  const Swarm* swarm_;
  std::int32_t nearSquared_;
};
