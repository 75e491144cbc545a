// The two kinds of wall: the arena's sides, which are half-planes, and boxes inside it.

/// From a point to the nearest point of a wall.
struct Approach {
  Vec direction;
  Real distanceM;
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

  [[nodiscard]] HWY_INLINE Real distanceM(Vec point) const {
    return negMulAdd(outward.x, point.x, negMulAdd(outward.y, point.y, offsetM));
  }
  [[nodiscard]] HWY_INLINE Mask isWithin(float reachM, Vec point) const {
    return distanceM(point) < reachM;
  }
  [[nodiscard]] HWY_INLINE Approach approachFrom(Vec point) const {
    return {outward, distanceM(point)};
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
    return vec(clamp(local.x, -halfSize.x, halfSize.x), clamp(local.y, -halfSize.y, halfSize.y)) - local;
  }
  [[nodiscard]] HWY_INLINE Mask isWithin(float reachM, Vec point) const {
    const Vec gap = gapFrom(point);
    return dot(gap, gap) < reachM * reachM;
  }
  [[nodiscard]] HWY_INLINE Approach approachFrom(Vec point) const {
    const Vec gap = gapFrom(point);
    const Real distance = sqrt(max(dot(gap, gap), 1e-12F));
    return {rotated((1.0F / distance) * gap, axis), distance};
  }

  /// Whether the segment meets the box: no axis of either separates them.
  [[nodiscard]] HWY_INLINE Mask isCrossedBy(Vec from, Vec way) const {
    const Vec half = inFrame(0.5F * way, axis);
    const Vec middle = toLocal(from) + half;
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
      : count_(static_cast<int>(walls.size())),
        window_(Window::covering(0, count_)),
        seen_(count_ / kBlock + 1) {
    int index = 0;
    for (const auto& wall : walls) {
      const auto values = Kind::fieldsOf(wall);
      for (std::size_t field = 0; field < Kind::kFields; ++field) {
        fields_.at(field).set(index, static_cast<float>(values.at(field)));
      }
      if (heightOf(wall) > epuck::kRayHeightM) seen_[index / kBlock] |= 1 << index % kBlock;
      ++index;
    }
  }

  [[nodiscard]] HWY_INLINE Kind at(int index) const {
    return Kind::from([&](std::size_t field) HWY_ATTR { return fromBits(fields_[field].broadcast(index)); });
  }

  [[nodiscard]] HWY_INLINE Kind at(Int index) const {
    return Kind::from([&](std::size_t field) HWY_ATTR { return fields_[field].lookupReal(window_, index); });
  }

  HWY_INLINE void findNear(const Swarm& swarm) {
    near.clear();
    inSight.clear();
    for (int first = 0; first < count_; first += kBlock) {
      const int end = std::min(count_, first + kBlock);
      for (int row = 0; row < swarm.rowCount; ++row) {
        const Robots& robots = swarm.rows[row];
        Int set = 0;
#pragma GCC unroll 4
        for (int index = first; index < end; ++index) {
          set = includeWhere(at(index).isWithin(kSightM, robots.position), set, index - first);
        }
        near.add(row, first, zeroUnless(swarm.seats[row].isTaken, set));
        inSight.add(row, first, zeroUnless(robots.uses(kProximitySense), set & seen_[first / kBlock]));
      }
    }
    near.unroll();
    inSight.unroll();
  }

  /// Within `kSightM`, and so all that a robot can touch in the next tick.
  Visits near;
  /// Those of them that a robot's proximity sensors must look at.
  Visits inSight;

 private:
  int count_;
  Window window_;
  std::array<Table, Kind::kFields> fields_;
  /// By block, the walls that are high enough for proximity rays.
  Array<std::int32_t> seen_;
};
