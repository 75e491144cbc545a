#pragma once

// ARGoS has no arena: only boxes, which happen to enclose one.

#include <optional>
#include <span>
#include <vector>

#include "sim/mission/mission.hpp"

namespace swarmsmith {

/// One box for each side, with its inner face on it.
std::vector<Wall> boxesAround(const Arena& arena);

struct Enclosure {
  /// Counter-clockwise.
  std::vector<Point> corners;
  /// The boxes that make its sides, and the rest.
  std::vector<Wall> sides;
  std::vector<Wall> others;
};

/// The smallest convex floor around `inside` that the boxes close in, if there is one.
std::optional<Enclosure> findEnclosure(std::span<const Wall> boxes, Point inside);

/// Of the angle of a unit vector, without the last digits, so that 90 stays 90.
std::string degreesText(Point direction);

}  // namespace swarmsmith
