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
    visitNearRobots();
  }

  /// A robot that is near enough to be seen, for each of some lanes of a row. The others have 0.
  struct Sighting {
    Pair offset;
    int row;
  };

  WallSet<Side> sides;
  WallSet<Box> boxes;
  std::shared_ptr<Peers> peers;
  List<Sighting> sightings;
  /// The two lanes of each pair that near, 16 bits each.
  Records<1> nearPairs;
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
        const Int wanted = select(swarm_->rows[row].uses(kProximitySense),
                                  peers->others(row, first), peers->earlier(row, first));
        visits_.add(row, first, set & wanted);
      }
    }
  }

  HWY_INLINE void visitNearRobots() {
    sightings.clear();
    nearPairs.clear();
    const Seats* seats = &swarm_->seats[0];
    const Robots* rows = &swarm_->rows[0];
    peers->visit(visits_, positions, [&](const Visit& visit, Int index, Pair offset) HWY_ATTR {
      const Seats& seat = seats[visit.row];
      nearPairs.append(visit.isActive && index < seat.self, {shiftLeft<16>(index) + seat.pairBase});
      const Mask sees = visit.isActive && rows[visit.row].uses(kProximitySense);
      sightings.appendIf(any(sees), {{zeroUnless(sees, offset.bits)}, visit.row});
    });
  }

  const Swarm* swarm_;
  Visits visits_;
  Leash wallLeash_;
  std::int32_t nearSquared_;
};
