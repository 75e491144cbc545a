// The two kinds of wall: the arena's sides, which are half-planes, and boxes inside it.

/// From a point to the nearest point of a wall.
struct Approach {
  Vec direction;
  Real distanceM;
};

struct Segment {
  /// From the middle to an end.
  Vec half;
  Vec middle;

  HWY_INLINE Segment(Vec from, Vec direction, Real length)
      : half((0.5F * length) * direction), middle(from + half) {}
};

/// A side, or a different one in each lane.
struct Side {
  static constexpr std::size_t kFields = 3;

  Vec outward;
  Real offsetM;

  static std::array<double, kFields> fieldsOf(const HalfPlane& side) {
    return {side.outward.x, side.outward.y, side.offset};
  }
  HWY_INLINE static Side from(const auto& field) { return {vec(field(0), field(1)), field(2)}; }

  [[nodiscard]] HWY_INLINE Real clearanceM(Vec point) const {
    return negMulAdd(outward.x, point.x, negMulAdd(outward.y, point.y, offsetM));
  }
  [[nodiscard]] HWY_INLINE Mask isWithin(float reachM, Vec point) const {
    return clearanceM(point) < reachM;
  }
  [[nodiscard]] HWY_INLINE Approach approachFrom(Vec point) const {
    return {outward, clearanceM(point)};
  }
};

/// A box, or a different one in each lane.
struct Box {
  static constexpr std::size_t kFields = 6;

  Vec center;
  Vec axis;
  Vec halfSize;

  static std::array<double, kFields> fieldsOf(const Wall& wall) {
    return {wall.center.x, wall.center.y,    wall.axis.x,
            wall.axis.y,   wall.lengthM / 2, wall.thicknessM / 2};
  }
  HWY_INLINE static Box from(const auto& field) {
    return {vec(field(0), field(1)), vec(field(2), field(3)), vec(field(4), field(5))};
  }

  [[nodiscard]] HWY_INLINE Vec toLocal(Vec point) const { return inFrame(point - center, axis); }

  /// To the box's nearest point, in its own frame.
  [[nodiscard]] HWY_INLINE Vec gapFrom(Vec point) const {
    const Vec local = toLocal(point);
    return vec(clamp(local.x, -halfSize.x, halfSize.x), clamp(local.y, -halfSize.y, halfSize.y)) -
           local;
  }
  [[nodiscard]] HWY_INLINE Mask isWithin(float reachM, Vec point) const {
    const Vec gap = gapFrom(point);
    return dot(gap, gap) < reachM * reachM;
  }
  /// The distance, or less near a corner.
  [[nodiscard]] HWY_INLINE Real clearanceM(Vec point) const {
    const Vec local = toLocal(point);
    return max(abs(local.x) - halfSize.x, abs(local.y) - halfSize.y);
  }
  [[nodiscard]] HWY_INLINE Approach approachFrom(Vec point) const {
    const Vec gap = gapFrom(point);
    const Real distance = sqrt(max(dot(gap, gap), 1e-12F));
    return {rotated((1.0F / distance) * gap, axis), distance};
  }

  /// Whether the segment meets the box: no axis of either separates them.
  [[nodiscard]] HWY_INLINE Mask isCrossedBy(const Segment& segment) const {
    const Vec half = inFrame(segment.half, axis);
    const Vec middle = toLocal(segment.middle);
    const Vec extent = vec(abs(half.x), abs(half.y));
    return abs(middle.x) <= halfSize.x + extent.x && abs(middle.y) <= halfSize.y + extent.y &&
           abs(cross(middle, half)) <= mulAdd(halfSize.x, extent.y, halfSize.y * extent.x);
  }
};

/// The walls of one kind, and which of them each robot is near.
template <typename Kind>
class WallSet {
 public:
  template <typename Definitions, typename HeightOf>
  WallSet(const Definitions& walls, HeightOf heightOf)
      : count_(static_cast<int>(walls.size())), window_(Window::covering(0, count_)) {
    int index = 0;
    for (const auto& wall : walls) {
      const auto values = Kind::fieldsOf(wall);
      for (std::size_t field = 0; field < Kind::kFields; ++field) {
        fields_.at(field).set(index, static_cast<float>(values.at(field)));
      }
      heightsM_.set(index++, static_cast<float>(heightOf(wall)));
    }
  }

  [[nodiscard]] HWY_INLINE Kind at(int index) const {
    return Kind::from([&](std::size_t field)
                          HWY_ATTR { return fromBits(fields_[field].broadcast(index)); });
  }

  /// A wall for each of some lanes.
  struct Near {
    Kind wall;
    Mask isActive;
    /// Active, and high enough for proximity rays.
    Mask isVisible;
    int row;
    /// In this tick, to a robot that is looking.
    bool isInSight;
  };

  /// Lists the walls that are near, for robots that may stray by `marginM`.
  HWY_NOINLINE void findNear(const Swarm& swarm, float marginM) {
    starts_.growTo(swarm.rowCount + 1);
    near_.clear();
    for (int row = 0; row < swarm.rowCount; ++row) {
      const Vec position = swarm.rows[row].position;
      for (int first = 0; first < count_; first += kBlock) {
        Int set = 0;
        for (int index = first, end = std::min(count_, first + kBlock); index < end; ++index) {
          set = includeWhere(at(index).isWithin(kSightM + marginM, position), set, index - first);
        }
        for (Remaining left(zeroUnless(swarm.seats[row].isTaken, set)); left; left = left.rest()) {
          const Int index = left.highest(first);
          const Kind wall = Kind::from([&](std::size_t field) HWY_ATTR {
            return fields_[field].lookupReal(window_, index);
          });
          const Mask isHigh = heightsM_.lookupReal(window_, index) > epuck::kRayHeightM;
          // Field by field: g++ would copy a temporary's padding, and stall on it.
          Near& near = near_.append();
          near.wall = wall;
          near.isActive = left.isActive();
          near.isVisible = left.isActive() && isHigh;
          near.row = row;
        }
      }
      starts_[row + 1] = near_.size();
    }
  }

  /// Marks a row's walls that are in sight, and lowers `clearanceM` to the distance from them.
  HWY_INLINE void measure(int row, Vec position, Mask looks, Real& clearanceM) {
    for (Near& near : std::span(near_.begin() + starts_[row], near_.begin() + starts_[row + 1])) {
      const Real distanceM = select(near.isActive, near.wall.clearanceM(position), kSightM);
      clearanceM = min(clearanceM, distanceM);
      near.isInSight = any(near.isVisible && looks && distanceM < kSightM);
    }
  }

  template <typename See>
  HWY_INLINE void forEachInSight(See see) const {
    const Near* near = near_.begin();
    forEachWhere(
        near_.size(), [&](int index) { return near[index].isInSight; },
        [&](int index) HWY_ATTR { see(near[index]); });
  }

  /// All walls within `kSightM` of a row's robots, and so all that they can touch in a tick. Each
  /// robot meets them in an order that does not depend on when they were found.
  [[nodiscard]] HWY_INLINE std::span<const Near> near(int row) const {
    return {near_.begin() + starts_[row], near_.begin() + starts_[row + 1]};
  }

 private:
  int count_;
  Window window_;
  std::array<Table, Kind::kFields> fields_;
  Table heightsM_;
  List<Near> near_;
  Array<int> starts_;
};
