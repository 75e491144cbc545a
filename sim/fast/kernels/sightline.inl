// Whether a robot stands in the way of a straight line, for light and radio alike.

/// A direction, packed to measure offsets along and across it.
struct Sightline {
  static constexpr float kScale = INT16_MAX;

  Pair backward;
  Pair sideways;

  HWY_INLINE explicit Sightline(Vec direction) {
    const Int x = roundToHalf(direction.x, -kScale);
    const Int y = roundToHalf(direction.y, -kScale);
    backward = pair(x, y);
    sideways = pair(y, 0 - x);
  }
};

/// Finds the nearest robot on a line from the origin of the offsets that it is shown.
class Lookout {
 public:
  HWY_INLINE Lookout(const Sightline& line, float unitsPerM)
      : line_(line),
        halfWidth_(static_cast<std::int32_t>(epuck::kRadiusM * unitsPerM * Sightline::kScale)),
        nearest_(0),
        scale_(unitsPerM * Sightline::kScale) {}

  /// Distances are measured backward and compared as unsigned, so the nearest robot ahead is the
  /// largest, and those behind or at the origin never win.
  HWY_INLINE void consider(Pair offset) {
    nearest_ = maxUnsignedWhere(abs(dot(offset, line_.sideways)) < halfWidth_, nearest_,
                                dot(offset, line_.backward));
  }

  HWY_INLINE void join(const Lookout& other) { nearest_ = maxUnsigned(nearest_, other.nearest_); }

  /// Whether a robot is on the line before the one whose centre is `distanceM` along it.
  [[nodiscard]] HWY_INLINE Mask isBlockedBefore(Real distanceM) const {
    return nearest_ < 0 && toReal(nearest_) > (epuck::kRadiusM - distanceM) * scale_;
  }

 private:
  Sightline line_;
  Int halfWidth_;
  Int nearest_;
  float scale_;
};
