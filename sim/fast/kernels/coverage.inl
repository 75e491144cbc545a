// How near some robots are to the points that stand for a zone. Here a lane holds a point.

class Coverage {
 public:
  explicit Coverage(const Term& term)
      : isShare_(term.op == Op::kCovered),
        reachM_(static_cast<float>(term.number)),
        points_(static_cast<int>(term.points.size()) / kLanes) {
    for (int index = 0; index < points_.size() * kLanes; ++index) {
      const Spot point(term.points[static_cast<std::size_t>(index)]);
      setLane(points_[index / kLanes].x, index % kLanes, point.x);
      setLane(points_[index / kLanes].y, index % kLanes, point.y);
    }
  }

  /// The share of the points within reach of a robot, or else their mean distance to the nearest
  /// one, each counted as the reach at most.
  [[nodiscard]] double measure(std::span<const Spot> robots) const {
    // Whole steps sum alike in any order.
    constexpr float kSteps = 0x1p30F / kCoveragePoints;
    constexpr std::size_t kTogether = 4;
    const float reachSquared = reachM_ * reachM_;
    Int steps = 0;
    for (int row = 0; row < points_.size(); row += static_cast<int>(kTogether)) {
      const Vec* points = &points_[row];
      std::array<Real, kTogether> least{reachSquared, reachSquared, reachSquared, reachSquared};
      for (const Spot& robot : robots) {
#pragma GCC unroll 4
        for (std::size_t next = 0; next < kTogether; ++next) {
          const Vec offset = points[next] - robot.lanes();
          least[next] = min(least[next], dot(offset, offset));
        }
      }
      for (const Real& square : least) {
        const Real share = isShare_ ? zeroUnless(square < reachSquared, Real(1.0F))
                                    : min(sqrt(square) / reachM_, 1.0F);
        steps = steps + roundProduct(share, kSteps);
      }
    }
    return sumOfLanes(steps) * 0x1p-30 * (isShare_ ? 1 : reachM_);
  }

 private:
  bool isShare_;
  float reachM_;
  Array<Vec> points_;
};
