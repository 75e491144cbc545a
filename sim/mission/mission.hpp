#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "robots/epuck.hpp"
#include "sim/mission/geometry.hpp"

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

  bool operator==(const Zone&) const = default;
};

/// Positions in `Mission::zones`.
using ZoneSet = std::vector<std::size_t>;

/// The sum over ticks of the number of robots in any of the zones.
struct TimeInZone {
  ZoneSet zones;

  bool operator==(const TimeInZone&) const = default;
};

/// At the end, the largest share of the swarm in one of the zones.
struct FinalShare {
  ZoneSet zones;

  bool operator==(const FinalShare&) const = default;
};

/// The items carried from a source to a nest, one at a time per robot.
struct Foraging {
  ZoneSet sources;
  ZoneSet nests;

  bool operator==(const Foraging&) const = default;
};

/// Higher scores are better.
using Objective = std::variant<TimeInZone, FinalShare, Foraging>;

/// A region to scatter the robots over, or a pose for each.
using Start = std::variant<Shape, std::vector<Pose>>;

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
  Objective objective;

  bool operator==(const Mission&) const = default;
};

}  // namespace swarmsmith
