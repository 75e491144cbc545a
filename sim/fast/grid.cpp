#include "sim/fast/grid.hpp"

#include <algorithm>
#include <numeric>

namespace swarmsmith {

void Grid::fill(std::span<const Point> positions, double typicalRadiusM) {
  cells_ = Cells(boundsOf(positions), typicalRadiusM, positions.size());
  starts_.assign(cells_.count() + 1, 0);
  for (const Point position : positions) ++starts_[cells_.at(position)];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  positions_.resize(positions.size());
  robots_.resize(positions.size());
  found_.resize(positions.size() + 1);
  for (std::size_t robot = 0; robot < positions.size(); ++robot) {
    const std::size_t slot = --starts_[cells_.at(positions[robot])];
    positions_[slot] = positions[robot];
    robots_[slot] = static_cast<int>(robot);
  }
}

std::span<const int> Grid::near(Point from, Point to, double radiusM) {
  if (to.y < from.y) std::swap(from, to);
  const Point way = to - from;
  const double perSquare = 1 / std::max(dot(way, way), 1e-12);
  const double perRise = 1 / std::max(way.y, 1e-12);
  const auto xAt = [&](double y) {
    return from.x + way.x * std::clamp((y - from.y) * perRise, 0.0, 1.0);
  };
  std::size_t count = 0;
  for (int line = cells_.line(from.y - radiusM); line <= cells_.line(to.y + radiusM); ++line) {
    // The part of the segment that is near this line of cells gives one run of the sorted robots.
    const double enters = xAt(cells_.bottomOf(line) - radiusM);
    const double leaves = xAt(cells_.bottomOf(line + 1) + radiusM);
    const int first = cells_.column(std::min(enters, leaves) - radiusM);
    const int last = cells_.column(std::max(enters, leaves) + radiusM);
    const std::size_t end = starts_[cells_.at(last, line) + 1];
    for (std::size_t slot = starts_[cells_.at(first, line)]; slot < end; ++slot) {
      const Point offset = positions_[slot] - from;
      const Point gap = offset - std::clamp(dot(offset, way) * perSquare, 0.0, 1.0) * way;
      found_[count] = robots_[slot];
      count += dot(gap, gap) <= radiusM * radiusM ? 1U : 0U;
    }
  }
  return std::span(found_).first(count);
}

}  // namespace swarmsmith
