#include "sim/mission/geometry.hpp"

#include <algorithm>

namespace swarmsmith {

bool contains(const Shape& shape, Point point) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return length(point - circle->center) <= circle->radius;
  }
  if (const auto* rectangle = std::get_if<Rectangle>(&shape)) {
    const Point offset = point - rectangle->center;
    return 2 * std::abs(offset.x) <= rectangle->size.x &&
           2 * std::abs(offset.y) <= rectangle->size.y;
  }
  const std::vector<Point>& corners = std::get<Polygon>(shape).corners;
  bool isInside = false;
  Point from = corners.back();
  for (const Point to : corners) {
    const bool spansPoint = (from.y > point.y) != (to.y > point.y);
    if (spansPoint && (cross(to - from, point - from) > 0) == (to.y > from.y)) isInside = !isInside;
    from = to;
  }
  return isInside;
}

Rectangle boundsOf(const Shape& shape) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return {circle->center, {2 * circle->radius, 2 * circle->radius}};
  }
  if (const auto* rectangle = std::get_if<Rectangle>(&shape)) return *rectangle;
  return boundsOf(std::get<Polygon>(shape).corners);
}

Rectangle boundsOf(std::span<const Point> points) {
  Point lowest = points.front();
  Point highest = lowest;
  for (const Point point : points) {
    lowest = {std::min(lowest.x, point.x), std::min(lowest.y, point.y)};
    highest = {std::max(highest.x, point.x), std::max(highest.y, point.y)};
  }
  return {0.5 * (lowest + highest), highest - lowest};
}

double signedArea(std::span<const Point> corners) {
  double twice = 0;
  Point from = corners.back();
  for (const Point to : corners) {
    twice += cross(from, to);
    from = to;
  }
  return twice / 2;
}

std::vector<HalfPlane> sidesOf(std::span<const Point> corners) {
  std::vector<HalfPlane> sides;
  sides.reserve(corners.size());
  Point from = corners.back();
  for (const Point to : corners) {
    const Point along = (1 / length(to - from)) * (to - from);
    const Point outward{along.y, -along.x};
    sides.push_back({outward, dot(outward, to)});
    from = to;
  }
  return sides;
}

}  // namespace swarmsmith
