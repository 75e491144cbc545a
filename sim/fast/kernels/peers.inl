// The other robots that each robot must consider, numbered as its candidates 0, 1, 2, ...
//
// In a small swarm they are simply all robots of the episode, read by broadcast. In a large one
// each robot keeps a list, found with a grid and reused until some robot has moved too far.

/// Who belongs on a robot's list.
struct PeerSearch {
  /// Those this near to the robot, or to its shadow if there is a light.
  double radiusM = 0;
  /// The margin that lets a list last.
  double skinM = 0;
  const Light* light = nullptr;
};

/// The finest scale for packed positions. Their offsets then fit within half a metre.
inline constexpr float kFineUnitsPerM = 0x1p16F;

class Peers {
 public:
  /// All robots of the episode.
  explicit Peers(const Swarm& swarm) : Peers(swarm, longestOffsetM(swarm.mission)) {
    for (int row = 0; row < swarm.rowCount; ++row) {
      extents_[row] = {0, swarm.mission.robots, 0};
      markCandidates(row, [&](int k) HWY_ATTR { return swarm.seats[row].episodeStart + k; });
    }
  }

  /// Lists. The bundle must be a single episode.
  Peers(const Swarm& swarm, const PeerSearch& search)
      : Peers(swarm,
              search.radiusM + 2 * search.skinM +
                  (search.light == nullptr ? 0 : longestShadowM(swarm.mission, *search.light))) {
    search_ = search;
    leash_ = Leash(swarm, search.skinM / 2);
  }

  /// Follows the robots to where they are in this tick.
  HWY_INLINE void update() {
    if (updatedAtTick_ == swarm_->tick) return;
    updatedAtTick_ = swarm_->tick;
    const Real scale = unitsPerM_;
    for (int row = 0; row < swarm_->rowCount; ++row) {
      packed_.row(row) = pack(swarm_->rows[row].position, scale).bits;
    }
    if (search_ && leash_.renewIfTaut()) makeLists(*search_);
  }

  [[nodiscard]] HWY_INLINE float unitsPerM() const { return unitsPerM_; }
  /// For comparing with `dot(offset, offset)`.
  [[nodiscard]] std::int32_t squareOf(double distanceM) const {
    return static_cast<std::int32_t>(
        std::min<double>(std::pow(distanceM * unitsPerM_, 2), INT32_MAX));
  }
  [[nodiscard]] HWY_INLINE Pair packed(int row) const { return {packed_.row(row)}; }
  [[nodiscard]] HWY_INLINE int count(int row) const { return extents_[row].count; }

  /// Those of the block at `first` that are real and not the robot itself, as a set.
  [[nodiscard]] HWY_INLINE Int others(int row, int first) const {
    return blockAt(row, first).others;
  }
  /// Those that sit in an earlier lane, so that each pair counts once.
  [[nodiscard]] HWY_INLINE Int earlier(int row, int first) const {
    return blockAt(row, first).earlier;
  }

  /// Calls `visit(k, position)` for candidates `first` to `end`. Those that are not `others` stand
  /// at the robot's own position.
  template <typename Visitor>
  HWY_INLINE void forEach(int row, int first, int end, Visitor visit) const {
    const Seats& seats = swarm_->seats[row];
    const int start = seats.firstEpisode * swarm_->stride;
    if (search_) {
      const Int* list = &lists_[extents_[row].firstEntry];
      for (int k = first; k < end; ++k) visit(k, Pair{packed_.lookup(seats.window, list[k])});
    } else if (seats.firstEpisode == seats.lastEpisode) {
#pragma GCC unroll 4
      for (int k = first; k < end; ++k) visit(k, Pair{packed_.broadcast(start + k)});
    } else {
      const int next = start + swarm_->stride;
      const Mask isInNext = seats.isInLastEpisode;
#pragma GCC unroll 4
      for (int k = first; k < end; ++k) {
        visit(k, Pair{select(isInNext, packed_.broadcast(next + k), packed_.broadcast(start + k))});
      }
    }
  }

  /// Uses up sets of candidates. Calls `meet(visit, index, offset)` for each round of each, with
  /// the candidate's place in the row's window, and its entry in `points` less the robot's own.
  template <typename Meet>
  HWY_INLINE void visit(Visits& visits, const Table& points, Meet meet) const {
    const Seats* seats = &swarm_->seats[0];
    const Int* rows = &points.row(0);
    if (search_) {
      visits.drain([&](const Visit& visit) HWY_ATTR {
        const Int index = gatherFrom(&lists_[extents_[visit.row].firstEntry],
                                     max(visit.candidate, 0) * kLanes + laneNumbers());
        meet(visit, index, Pair{gatherFrom(rows, index)} - Pair{rows[visit.row]});
      });
      return;
    }
    withLookup(seats->window.rows, [&](auto lookup) HWY_ATTR {
      visits.drain([&](const Visit& visit) HWY_ATTR {
        const Seats& seat = seats[visit.row];
        const Int index = seat.episodeStart + visit.candidate;
        meet(visit, index,
             Pair{lookup(rows + seat.window.firstRow, index)} - Pair{rows[visit.row]});
      });
    });
  }

  [[nodiscard]] HWY_INLINE const Table& packed() const { return packed_; }

 private:
  struct Block {
    Int others;
    Int earlier;
  };

  struct Extent {
    int firstEntry;
    int count;
    int firstBlock;
  };

  Peers(const Swarm& swarm, double longestOffsetM)
      : swarm_(&swarm),
        unitsPerM_(std::min(kFineUnitsPerM, static_cast<float>(32000 / longestOffsetM))),
        packed_(swarm.rowCount * kLanes),
        extents_(swarm.rowCount) {}

  template <typename IndexOf>
  void markCandidates(int row, IndexOf indexOf) {
    const Seats& seats = swarm_->seats[row];
    const Int self = seats.self;
    Extent& extent = extents_[row];
    extent.firstBlock = blocks_.size();
    for (int first = 0; first < extent.count; first += kBlock) {
      Block block{0, 0};
      for (int k = first; k < std::min(extent.count, first + kBlock); ++k) {
        block = {includeWhere(seats.isTaken && indexOf(k) != self, block.others, k - first),
                 includeWhere(seats.isTaken && indexOf(k) < self, block.earlier, k - first)};
      }
      blocks_.append() = block;
    }
  }

  [[nodiscard]] HWY_INLINE const Block& blockAt(int row, int first) const {
    return blocks_[extents_[row].firstBlock +
                   static_cast<int>(static_cast<unsigned>(first) / kBlock)];
  }

  HWY_NOINLINE void makeLists(const PeerSearch& search) {
    const int robots = swarm_->mission.robots;
    swarm_->listPositions(positions_);
    grid_.fill(positions_, search.radiusM + search.skinM);
    blocks_.clear();
    int entries = 0;
    for (int row = 0; row < swarm_->rowCount; ++row) {
      const Int self = laneNumbers() + row * kLanes;
      int longest = 0;
      for (int robot = row * kLanes; robot < std::min(robots, (row + 1) * kLanes); ++robot) {
        const std::span<const int> found =
            find(search, positions_[static_cast<std::size_t>(robot)]);
        lists_.growTo(entries + static_cast<int>(found.size()) + 1);
        int count = 0;
        for (const int other : found) {
          if (other == robot) continue;
          if (count == longest) lists_[entries + longest++] = self;
          setLane(lists_[entries + count++], robot % kLanes, other);
        }
      }
      extents_[row] = {entries, longest, 0};
      markCandidates(row, [&](int k) HWY_ATTR { return lists_[entries + k]; });
      entries += longest;
    }
  }

  std::span<const int> find(const PeerSearch& search, Point position) {
    Point end = position;
    if (search.light != nullptr) {
      const Point toLight = search.light->position - position;
      if (length(toLight) > epuck::kLightCutoff * search.light->intensity + search.skinM) return {};
      end = position + fractionBelow(*search.light, epuck::kHeightM) * toLight;
    }
    return grid_.near(position, end, search.radiusM + search.skinM);
  }

  const Swarm* swarm_;
  float unitsPerM_;
  Table packed_;
  Array<Extent> extents_;
  List<Block> blocks_;
  int updatedAtTick_ = -1;

  std::optional<PeerSearch> search_;
  Array<Int> lists_;
  Leash leash_{*swarm_, 0};
  std::vector<Point> positions_;
  Grid grid_;
};

/// Gives each sense its peers: a list of its own in a large swarm, all robots in a small one.
class PeerSource {
 public:
  explicit PeerSource(const Swarm& swarm) : swarm_(&swarm) {
    if (comparesAllPairs(swarm.mission)) everyone_ = std::make_shared<Peers>(swarm);
  }

  [[nodiscard]] std::shared_ptr<Peers> peersFor(const PeerSearch& search) const {
    return everyone_ ? everyone_ : std::make_shared<Peers>(*swarm_, search);
  }

 private:
  const Swarm* swarm_;
  std::shared_ptr<Peers> everyone_;
};
