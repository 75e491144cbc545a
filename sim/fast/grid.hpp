#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/mission/cells.hpp"

namespace swarmsmith {

/// Robots sorted into cells, to find those near a place in a time that does not grow with the
/// swarm.
class Grid {
 public:
  /// `typicalRadiusM` is that of the searches to come.
  void fill(std::span<const Point> positions, double typicalRadiusM);

  /// The robots within `radiusM` of the segment, valid until the next call.
  std::span<const int> near(Point from, Point to, double radiusM);

 private:
  Cells cells_;
  /// Where each cell's robots start in the two lists below, and where the last cell's end.
  std::vector<std::size_t> starts_;
  std::vector<Point> positions_;
  std::vector<int> robots_;
  std::vector<int> found_;
};

}  // namespace swarmsmith
