#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "sim/mission/geometry.hpp"

namespace swarmsmith::mg1 {

/// One of MG1's arenas, with the places that things can have in it.
struct Layout {
  std::string_view name;
  int sides = 0;
  double inradiusM = 0;
  double circumradiusM = 0;
  /// Of the first wall's outward normal.
  double rotationDegrees = 0;
  /// A one-sided start keeps to this half, or to the opposite one.
  double halfDegrees = 0;
  Point light;
  std::vector<Circle> nests;
  std::vector<Circle> sources;
  std::vector<Circle> homes;
  /// Each lies across the ray from the origin.
  std::vector<Point> obstacles;
  double obstacleLengthM = 0;
};

const std::array<Layout, 3>& layouts();

}  // namespace swarmsmith::mg1
