// Whether a robot stands in the way of a straight line, for light and radio alike.

class Sightline {
 public:
  /// From the origin of the offsets to come, along the unit vector `direction`.
  HWY_INLINE Sightline(Vec direction, float unitsPerM)
      : backward_(pack(direction, -kDirectionScale)),
        sideways_(pack(leftOf(direction), kDirectionScale)),
        scale_(unitsPerM * kDirectionScale),
        halfWidth_(static_cast<std::int32_t>(epuck::kRadiusM * scale_)),
        nearest_(0) {}

  /// Distances are measured backward and compared as unsigned, so the nearest robot ahead is the
  /// largest, and those behind or at the origin never win.
  HWY_INLINE void consider(Pair offset) {
    nearest_ = maxUnsignedWhere(abs(dot(offset, sideways_)) < halfWidth_, nearest_, dot(offset, backward_));
  }

  /// Whether a robot is on the line before the one whose centre is `distanceM` along it.
  [[nodiscard]] HWY_INLINE Mask isBlockedBefore(Real distanceM) const {
    return nearest_ < 0 && toReal(nearest_) > (epuck::kRadiusM - distanceM) * scale_;
  }

 private:
  static constexpr float kDirectionScale = INT16_MAX;

  Pair backward_;
  Pair sideways_;
  float scale_;
  Int halfWidth_;
  Int nearest_;
};
