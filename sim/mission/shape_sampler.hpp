#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/mission/geometry.hpp"

namespace swarmsmith {

/// How points are spread over a shape: evenly, with a uniform distance from a circle's centre, or
/// along its edge.
enum class Spread : std::uint8_t { kEven, kCentral, kEdge };

/// Maps the unit square onto a shape, to draw or to tile its points.
class ShapeSampler {
 public:
  /// Points outside `wanted` may be left out.
  ShapeSampler(const Shape& shape, Spread spread, const Rectangle& wanted);

  /// `u` and `v` are in [0, 1). Nothing if they miss the shape.
  [[nodiscard]] std::optional<Point> at(double u, double v) const;
  [[nodiscard]] const Rectangle& bounds() const { return bounds_; }

 private:
  const Shape* shape_;
  Spread spread_;
  Rectangle bounds_;
  /// Of a shape with corners, the first again at the end, and how far along its edge each is.
  std::vector<Point> outline_;
  std::vector<double> alongM_;
};

}  // namespace swarmsmith
