#include "sim/mission/shape_sampler.hpp"

#include <algorithm>

namespace swarmsmith {
namespace {

/// Empty rectangles shrink to a line or a point.
Rectangle overlapOf(const Rectangle& a, const Rectangle& b) {
  const Point low{std::max(a.lowest().x, b.lowest().x), std::max(a.lowest().y, b.lowest().y)};
  const Point high{std::min(a.highest().x, b.highest().x), std::min(a.highest().y, b.highest().y)};
  return {0.5 * (low + high), {std::max(0.0, high.x - low.x), std::max(0.0, high.y - low.y)}};
}

std::vector<Point> cornersOf(const Shape& shape) {
  if (const auto* polygon = std::get_if<Polygon>(&shape)) return polygon->corners;
  const Point low = boundsOf(shape).lowest();
  const Point high = boundsOf(shape).highest();
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

}  // namespace

ShapeSampler::ShapeSampler(const Shape& shape, Spread spread, const Rectangle& wanted)
    : shape_(&shape), spread_(spread), bounds_(overlapOf(boundsOf(shape), wanted)) {
  if (spread != Spread::kEdge) return;
  outline_ = cornersOf(shape);
  outline_.push_back(outline_.front());
  alongM_ = {0};
  for (std::size_t corner = 1; corner < outline_.size(); ++corner) {
    alongM_.push_back(alongM_.back() + length(outline_[corner] - outline_[corner - 1]));
  }
}

std::optional<Point> ShapeSampler::at(double u, double v) const {
  if (spread_ == Spread::kEven) {
    const Point low = bounds_.lowest();
    const Point size = bounds_.highest() - low;
    const Point point = low + Point{size.x * u, size.y * v};
    return contains(*shape_, point) ? std::optional(point) : std::nullopt;
  }
  if (const auto* circle = std::get_if<Circle>(shape_)) {
    return circle->center +
           circle->radius * (spread_ == Spread::kEdge ? 1 : v) * unitAt(kTurnRad * u);
  }
  const double wayM = u * alongM_.back();
  const auto to =
      static_cast<std::size_t>(std::ranges::upper_bound(alongM_, wayM) - alongM_.begin());
  const double share = (wayM - alongM_[to - 1]) / (alongM_.at(to) - alongM_[to - 1]);
  return outline_[to - 1] + share * (outline_[to] - outline_[to - 1]);
}

}  // namespace swarmsmith
