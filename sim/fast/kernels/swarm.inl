// The robots of a bundle: one lane each, episode after episode. A row is one vector of lanes.

/// A point as the kernels keep their constants.
struct Spot {
  float x = 0;
  float y = 0;

  Spot() = default;
  explicit Spot(Point point) : x(static_cast<float>(point.x)), y(static_cast<float>(point.y)) {}
  [[nodiscard]] HWY_INLINE Vec lanes() const { return vec(x, y); }
};

HWY_INLINE Point pointAt(const Vec& points, int lane) {
  return {laneOf(points.x, lane), laneOf(points.y, lane)};
}

/// What the phases of a tick hand to each other, for one row.
struct Robots {
  Vec position;
  Real headingTurns;
  Vec heading;
  Dice dice;
  /// What each robot must sense in this tick. Its other percepts hold stale but finite values.
  Int senses;
  Percepts percepts;
  Wheels wheels;

  [[nodiscard]] HWY_INLINE Mask uses(Senses sense) const { return overlaps(senses, sense); }
};

/// Who sits in a row. Lanes between and after the episodes are idle: they sense and touch nothing.
struct Seats {
  /// 1 << episode, or 0 if idle.
  Int episodeBit;
  /// Where each robot's episode starts in `window`.
  Int episodeStart;
  /// Each robot's own place in `window`.
  Int self;
  /// Its lane, and 16 bits higher the first lane of `window`.
  Int pairBase;
  Mask isTaken;
  Mask isInLastEpisode;
  /// A row holds parts of two episodes at most.
  int firstEpisode;
  int lastEpisode;
  /// 1 << episode, for both.
  std::int32_t episodeBits;
  /// The lanes of those two episodes, in a table with an entry for each lane.
  Window window;
};

struct Seat {
  int row;
  int lane;
};

class Swarm {
 public:
  explicit Swarm(std::span<const Episode> episodes)
      : mission(*episodes.front().mission),
        model(*episodes.front().model),
        isTraced(episodes.front().wantsTrace),
        episodeCount(static_cast<int>(episodes.size())),
        stride(strideFor(mission.robots)),
        rowCount(rowsFor((episodeCount - 1) * stride + mission.robots)),
        rows(rowCount),
        seats(rowCount),
        signals(rowCount * kLanes),
        keys_(rowCount),
        found_(rowCount) {
    assignSeats();
    int episode = 0;
    for (const Episode& member : episodes) place(episode++, member.seed);
    wrapHeadings();
    askForSenses([](int /*row*/) HWY_ATTR { return Int(0); });
  }

  [[nodiscard]] Seat seatOf(int episode, int robot) const {
    const int lane = episode * stride + robot;
    return {lane / kLanes, lane % kLanes};
  }

  [[nodiscard]] HWY_INLINE Pose poseAt(Seat seat) const {
    return {pointAt(rows[seat.row].position, seat.lane),
            kTurnRad * laneOf(rows[seat.row].headingTurns, seat.lane)};
  }

  [[nodiscard]] HWY_INLINE scalar::Wheels wheelsAt(Seat seat) const {
    const Wheels& speeds = rows[seat.row].wheels;
    return {laneOf(speeds.left, seat.lane), laneOf(speeds.right, seat.lane)};
  }

  /// Call `wrapHeadings` after the last episode's.
  HWY_INLINE void setPoses(int episode, std::span<const Pose> poses) {
    int robot = 0;
    for (const Pose& pose : poses) {
      const auto [row, lane] = seatOf(episode, robot++);
      setLane(rows[row].position.x, lane, static_cast<float>(pose.position.x));
      setLane(rows[row].position.y, lane, static_cast<float>(pose.position.y));
      setLane(rows[row].headingTurns, lane, static_cast<float>(pose.headingRad / kTurnRad));
    }
  }

  HWY_INLINE void wrapHeadings() {
    for (Robots& robots : rows) {
      robots.headingTurns = wrapTurns(robots.headingTurns);
      robots.heading = directionOf(robots.headingTurns);
    }
  }

  /// Those of the first episode.
  void listPositions(std::vector<Point>& positions) const {
    positions.clear();
    for (int robot = 0; robot < mission.robots; ++robot) {
      positions.push_back(pointAt(rows[robot / kLanes].position, robot % kLanes));
    }
  }

  [[nodiscard]] HWY_INLINE Dice diceAt(int row, int counter) const {
    return Dice::roll(keys_[row], counter);
  }

  /// Sets each row's senses from now on. A trace needs them all.
  template <typename SensesOf>
  HWY_INLINE void askForSenses(SensesOf sensesOf) {
    const Int always = isTraced ? kAllSenses : 0;
    Int all = 0;
    for (int row = 0, count = rowCount; row < count; ++row) {
      const Int senses = zeroUnless(seats[row].isTaken, sensesOf(row) | always);
      rows[row].senses = senses;
      all = all | senses;
    }
    sensesInUse_ = unionOfLanes(all);
  }

  [[nodiscard]] HWY_INLINE bool uses(Senses senses) const { return (sensesInUse_ & senses) != 0; }

  /// The rows in which some robot needs one of these senses, valid until the next call.
  HWY_INLINE std::span<const int> rowsUsing(Senses senses) {
    int* found = found_.begin();
    std::size_t count = 0;
    for (int row = 0; row < rowCount; ++row) {
      found[count] = row;
      count += any(rows[row].uses(senses)) ? 1U : 0U;
    }
    return {found, count};
  }

  const Mission& mission;
  const NoiseModel& model;
  const bool isTraced;
  const int episodeCount;
  /// Lanes from one episode's start to the next.
  const int stride;
  const int rowCount;
  Array<Robots> rows;
  Array<Seats> seats;
  /// By lane, the signal that each robot sends in the next tick.
  Table signals;
  /// From 0.
  int tick = 0;

 private:
  /// Pads small swarms just enough that no row meets three episodes.
  static int strideFor(int robots) {
    constexpr int kQuarter = kLanes / 4;
    if (robots >= kLanes - 1) return robots;
    return std::max(kLanes / 2, (robots + kQuarter - 1) / kQuarter * kQuarter);
  }

  void assignSeats() {
    int windowRows = 1;
    for (int row = 0; row < rowCount; ++row) {
      Seats& seat = seats[row];
      seat.firstEpisode = row * kLanes / stride;
      seat.lastEpisode = std::min(episodeCount - 1, ((row + 1) * kLanes - 1) / stride);
      seat.episodeBits = 1 << seat.firstEpisode | 1 << seat.lastEpisode;
      seat.window =
          Window::covering(seat.firstEpisode * stride, seat.lastEpisode * stride + mission.robots);
      windowRows = std::max(windowRows, seat.window.rows);

      const Int lane = laneNumbers() + row * kLanes;
      seat.isInLastEpisode = lane > seat.lastEpisode * stride - 1;
      const Int start =
          select(seat.isInLastEpisode, seat.lastEpisode * stride, seat.firstEpisode * stride);
      seat.isTaken = lane - start < mission.robots;
      seat.episodeBit = zeroUnless(seat.isTaken, select(seat.isInLastEpisode, 1 << seat.lastEpisode,
                                                        1 << seat.firstEpisode));
      seat.episodeStart = start - seat.window.firstEntry();
      seat.self = lane - seat.window.firstEntry();
      seat.pairBase = lane + pairBits(0, seat.window.firstEntry());
    }
    // With one size for all, lookups branch predictably.
    for (Seats& seat : seats) seat.window.rows = windowRows;
  }

  void place(int episode, std::uint64_t seed) {
    Random placing = placingStream(seed);
    setPoses(episode, placeRobots(mission, placing));
    Random keying(branchSeed(seed, 1));
    for (int robot = 0; robot < mission.robots; ++robot) {
      const auto [row, lane] = seatOf(episode, robot);
      const std::uint64_t key = keying.bits();
      setLane(keys_[row].first, lane, static_cast<std::int32_t>(key));
      setLane(keys_[row].second, lane, static_cast<std::int32_t>(key >> 32U));
    }
  }

  Senses sensesInUse_ = 0;
  Array<RobotKey> keys_;
  Array<int> found_;
};

/// Tells when a list of what is nearby, made with a margin, has to be made again.
class Leash {
 public:
  Leash(const Swarm& swarm, double lengthM)
      : swarm_(&swarm), lengthSquared_(static_cast<float>(lengthM * lengthM)) {}

  /// True at first, and whenever some robot has strayed further than the length since then.
  HWY_INLINE bool renewIfTaut() {
    const int rowCount = swarm_->rowCount;
    if (anchors_.size() > 0) {
      Real farthest = 0.0F;
      for (int row = 0; row < rowCount; ++row) {
        const Vec moved = swarm_->rows[row].position - anchors_[row];
        farthest = max(farthest, dot(moved, moved));
      }
      if (!any(farthest > lengthSquared_)) return false;
    }
    anchors_.growTo(rowCount);
    for (int row = 0; row < rowCount; ++row) anchors_[row] = swarm_->rows[row].position;
    return true;
  }

 private:
  const Swarm* swarm_;
  float lengthSquared_;
  Array<Vec> anchors_;
};
