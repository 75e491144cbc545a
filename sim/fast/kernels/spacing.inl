// What objectives ask about the distances between robots. Small swarms compare all pairs on lanes;
// large ones search a grid.

class Spacing {
 public:
  Spacing(const Swarm& swarm, const Surroundings& surroundings)
      : swarm_(&swarm),
        surroundings_(&surroundings),
        isSmall_(comparesAllPairs(swarm.mission)),
        linked_{Table(swarm.rowCount * kLanes), Table(swarm.rowCount * kLanes)} {}

  /// From each robot's centre to the nearest other's; 0 for a lone robot.
  void findNearest(Real* distancesM) {
    if (swarm_->mission.robots == 1) return;
    if (isSmall_) {
      for (int row = 0; row < swarm_->rowCount; ++row) distancesM[row] = nearestPeerM(row);
      return;
    }
    constexpr double kFirstRadiusM = 0.25;
    fillGrid(kFirstRadiusM);
    for (int robot = 0; robot < swarm_->mission.robots; ++robot) {
      const Point own = positionOf(robot);
      double nearestM = HUGE_VAL;
      for (int doublings = 0; nearestM == HUGE_VAL; ++doublings) {
        for (const int other : grid_.near(own, own, std::ldexp(kFirstRadiusM, doublings))) {
          if (other != robot) nearestM = std::min(nearestM, length(positionOf(other) - own));
        }
      }
      setLane(distancesM[robot / kLanes], robot % kLanes, static_cast<float>(nearestM));
    }
  }

  /// Whether each robot touches another, or a wall.
  [[nodiscard]] HWY_INLINE Mask isColliding(int row) const {
    const Vec position = swarm_->rows[row].position;
    Mask isTouching = nearestPeerM(row) < 2 * epuck::kRadiusM;
    for (const auto& near : surroundings_->sides.near(row)) {
      isTouching = isTouching || (near.isActive && near.wall.isWithin(epuck::kRadiusM, position));
    }
    for (const auto& near : surroundings_->boxes.near(row)) {
      isTouching = isTouching || (near.isActive && near.wall.isWithin(epuck::kRadiusM, position));
    }
    return isTouching;
  }

  /// 1 for the robots of the largest group joined by links shorter than `linkM`, or of the one that
  /// holds the earliest robot among several as large.
  void markLargestCluster(double linkM, Real* marks) {
    if (!isSmall_) {
      for (int row = 0; row < swarm_->rowCount; ++row) marks[row] = 0.0F;
      for (const int robot : searchLargestCluster(linkM))
        setLane(marks[robot / kLanes], robot % kLanes, 1.0F);
      return;
    }
    findLinks(linkM);
    std::array<std::uint64_t, kMostBundledEpisodes> clusters{};
    for (int episode = 0; episode < swarm_->episodeCount; ++episode) {
      clusters.at(static_cast<std::size_t>(episode)) = largestLinked(episode);
    }
    for (int row = 0; row < swarm_->rowCount; ++row) {
      const auto inRow = [&](int episode) {
        const int offset = episode * swarm_->stride - row * kLanes;
        const std::uint64_t cluster = clusters.at(static_cast<std::size_t>(episode));
        return offset >= 0 ? cluster << offset : cluster >> -offset;
      };
      const Seats& seats = swarm_->seats[row];
      marks[row] =
          zeroUnless(maskOf(inRow(seats.firstEpisode) | inRow(seats.lastEpisode)), Real(1.0F));
    }
  }

 private:
  static_assert(kMostRobotsWithoutGrid <= 2 * kBlock);

  /// Far off, if the robot has no peers.
  [[nodiscard]] HWY_INLINE Real nearestPeerM(int row) const {
    const Peers& peers = *surroundings_->peers;
    const Pair own = peers.packed(row);
    // Less one and unsigned, the robot's distance from itself is the largest.
    Int least = INT32_MAX;
    peers.forEach(row, 0, peers.count(row), [&](int /*k*/, Pair other) HWY_ATTR {
      least = minUnsigned(least, dot(other - own, other - own) - 1);
    });
    return sqrt(toReal(least)) * (1 / peers.unitsPerM());
  }

  HWY_INLINE void findLinks(double linkM) {
    const Peers& peers = *surroundings_->peers;
    const Int linkSquared = peers.squareOf(linkM);
    for (int row = 0; row < swarm_->rowCount; ++row) {
      const Pair own = peers.packed(row);
      for (int first = 0; first < peers.count(row); first += kBlock) {
        Int set = 0;
        peers.forEach(row, first, std::min(peers.count(row), first + kBlock),
                      [&](int k, Pair other) HWY_ATTR {
                        set = includeWhere(dot(other - own, other - own) < linkSquared, set,
                                           k - first);
                      });
        linked_[first == 0 ? 0 : 1].row(row) = set;
      }
    }
  }

  /// As a set of the episode's robots.
  [[nodiscard]] HWY_INLINE std::uint64_t largestLinked(int episode) const {
    const int start = episode * swarm_->stride;
    std::uint64_t largest = 0;
    std::uint64_t left = (std::uint64_t{1} << swarm_->mission.robots) - 1;
    while (std::popcount(left) > std::popcount(largest)) {
      std::uint64_t cluster = left & (0 - left);
      for (std::uint64_t done = 0; done != cluster;) {
        const int robot = std::countr_zero(cluster ^ done);
        done |= std::uint64_t{1} << robot;
        cluster |= static_cast<std::uint64_t>(linked_[0].entries()[start + robot]) |
                   static_cast<std::uint64_t>(linked_[1].entries()[start + robot]) << kBlock;
      }
      left &= ~cluster;
      if (std::popcount(cluster) > std::popcount(largest)) largest = cluster;
    }
    return largest;
  }

  std::vector<int> searchLargestCluster(double linkM) {
    fillGrid(linkM);
    std::vector<int> largest;
    std::vector<int> cluster;
    Array<bool> isFound(swarm_->mission.robots);
    const auto join = [&](int robot) {
      if (!std::exchange(isFound[robot], true)) cluster.push_back(robot);
    };
    for (int seed = 0; seed < swarm_->mission.robots; ++seed) {
      cluster.clear();
      join(seed);
      for (std::size_t done = 0; done < cluster.size();) {
        const Point own = positionOf(cluster[done++]);
        std::ranges::for_each(grid_.near(own, own, std::nextafter(linkM, 0)), join);
      }
      if (cluster.size() > largest.size()) largest.swap(cluster);
    }
    return largest;
  }

  void fillGrid(double radiusM) {
    swarm_->listPositions(positions_);
    grid_.fill(positions_, radiusM);
  }
  [[nodiscard]] Point positionOf(int robot) const {
    return positions_[static_cast<std::size_t>(robot)];
  }

  const Swarm* swarm_;
  const Surroundings* surroundings_;
  bool isSmall_;
  /// By lane, the two blocks of robots that are within a link.
  std::array<Table, 2> linked_;
  std::vector<Point> positions_;
  Grid grid_;
};
