#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "robots/epuck.hpp"
#include "sim/mission/geometry.hpp"
#include "sim/mission/shape_sampler.hpp"
#include "sim/objective/formula.hpp"

namespace swarmsmith {

inline constexpr double kDefaultWallThicknessM = 0.01;
inline constexpr double kDefaultWallHeightM = 0.08;
inline constexpr double kDefaultRadioRangeM = 0.7;

struct Arena {
  /// The floor inside the walls: convex and counter-clockwise.
  std::vector<Point> corners;
  double heightM = kDefaultWallHeightM;

  bool operator==(const Arena&) const = default;
};

/// A fixed box inside the arena.
struct Wall {
  Point center;
  /// The unit vector along its length.
  Point axis{1, 0};
  double lengthM = 0;
  double thicknessM = kDefaultWallThicknessM;
  double heightM = kDefaultWallHeightM;

  /// 0 inside.
  [[nodiscard]] double distanceTo(Point point) const {
    const Point offset = point - center;
    return length({std::max(0.0, std::abs(dot(axis, offset)) - lengthM / 2),
                   std::max(0.0, std::abs(cross(axis, offset)) - thicknessM / 2)});
  }
  bool operator==(const Wall&) const = default;
};

struct Light {
  Point position;
  double heightM = 0;
  /// 0 is off.
  double intensity = 0;

  bool operator==(const Light&) const = default;
};

struct Zone {
  std::string name;
  Shape shape;
  /// Without one, robots cannot see the zone.
  std::optional<epuck::Colour> floor;
  /// Of the points by which an objective measures how well it is covered.
  Spread spread = Spread::kEven;

  bool operator==(const Zone&) const = default;
};

/// A region to scatter the robots over.
struct Scatter {
  Shape shape;
  Spread spread = Spread::kEven;
  /// No robot's centre starts in these.
  ZoneSet avoided;
  /// Keeps to the half of the plane that lies this way from the middle of the shape.
  std::optional<Point> half;

  bool operator==(const Scatter&) const = default;
};

/// A region, or a pose for each robot.
using Start = std::variant<Scatter, std::vector<Pose>>;

struct Mission {
  std::string name;
  int ticks = 0;
  int robots = 0;
  Start start;
  Arena arena;
  std::vector<Wall> walls;
  std::vector<Light> lights;
  /// The first painted zone that holds a point gives its colour. The rest of the floor is gray.
  std::vector<Zone> zones;
  double radioRangeM = kDefaultRadioRangeM;
  /// Higher is better.
  Formula objective;
  /// Its file with nothing left to resolve, if it comes from `resolveMission`.
  std::string text;

  /// At most how many times a robot can have another within that distance, over all robots.
  [[nodiscard]] double mostLinksWithin(double distanceM) const {
    constexpr double kDensestPacking = 0.907;
    return robots *
           std::min<double>(robots, kDensestPacking * std::pow(distanceM / epuck::kRadiusM, 2));
  }

  bool operator==(const Mission&) const = default;
};

}  // namespace swarmsmith
