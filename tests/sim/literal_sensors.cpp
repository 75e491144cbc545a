#include "tests/sim/literal_sensors.hpp"

#include <algorithm>
#include <array>

namespace swarmsmith::literal {
namespace {

constexpr double kNever = HUGE_VAL;
constexpr std::array<double, 8> kHalfTurnDivisors{10.5884, 3.5999, 2,      1.2,
                                                  0.8571,  0.6667, 0.5806, 0.5247};

// Each gives the t >= 0 at which from + t * way enters the body.

double entersDisc(Point center, double radius, Point from, Point way) {
  const Point offset = center - from;
  const double discriminant = radius * radius * dot(way, way) - std::pow(cross(way, offset), 2);
  if (discriminant <= 0) return kNever;
  const double t = (dot(way, offset) - std::sqrt(discriminant)) / dot(way, way);
  return t >= 0 ? t : kNever;
}

double entersBox(const Wall& wall, double swellM, Point from, Point way) {
  double enters = -kNever;
  double leaves = kNever;
  for (const auto& [axis, size] : {std::pair(wall.axis, wall.lengthM),
                                   std::pair(Point{-wall.axis.y, wall.axis.x}, wall.thicknessM)}) {
    const double a = (dot(axis, wall.center - from) - size / 2 - swellM) / dot(axis, way);
    const double b = (dot(axis, wall.center - from) + size / 2 + swellM) / dot(axis, way);
    enters = std::max(enters, std::min(a, b));
    leaves = std::min(leaves, std::max(a, b));
  }
  return enters >= 0 && enters <= leaves ? enters : kNever;
}

double entersSide(const HalfPlane& side, Point from, Point way) {
  const double t = side.depthOf(from) / dot(side.outward, way);
  return side.depthOf(from) >= 0 && t >= 0 ? t : kNever;
}

struct Scene {
  const Mission* mission;
  std::span<const Pose> poses;
  std::size_t robot;
  std::vector<HalfPlane> sides;
  double swellM;

  /// The first body that the ray enters while it is lower than that body's top.
  [[nodiscard]] double firstHit(Point from, Point way, double height, double rise,
                                std::size_t ignored) const {
    double first = kNever;
    const auto consider = [&](double t, double top) {
      if (t < first && height + t * rise < top) first = t;
    };
    for (std::size_t other = 0; other < poses.size(); ++other) {
      if (other != robot && other != ignored)
        consider(entersDisc(poses[other].position, 0.035 + swellM, from, way), 0.076);
    }
    for (const Wall& wall : mission->walls)
      consider(entersBox(wall, swellM, from, way), wall.heightM);
    // A side is a wall only along the arena, so from outside none is in the way.
    const auto isOutside = [&](const HalfPlane& side) { return side.depthOf(from) < swellM; };
    if (std::ranges::any_of(sides, isOutside)) return first;
    for (const HalfPlane& side : sides)
      consider(entersSide({side.outward, side.offset - swellM}, from, way), mission->arena.heightM);
    return first;
  }

  [[nodiscard]] double bearingOf(Point way) const {
    return std::remainder(std::atan2(way.y, way.x) - poses[robot].headingRad, kTurnRad);
  }

  [[nodiscard]] double proximity(int ray) const {
    const Point way = unitAt(poses[robot].headingRad + toRadians(11.25 + 45 * ray));
    const double d = firstHit(poses[robot].position + 0.036 * way, way, 0.032, 0, robot);
    return d > 0.05 ? 0 : std::clamp(298.701 * d * d - 36.8961 * d + 1.08212, 0.0, 1.0);
  }

  [[nodiscard]] std::array<double, 8> light() const {
    std::array<double, 8> ring{};
    for (const Light& lamp : mission->lights) {
      const Point way = lamp.position - poses[robot].position;
      const double q = std::hypot(length(way), lamp.heightM) / lamp.intensity;
      if (q > 2.5 || firstHit(poses[robot].position, way, 0, lamp.heightM, robot) <= 1) continue;
      for (std::size_t sensor = 0; sensor < ring.size(); ++sensor) {
        const double apart = std::remainder(
            bearingOf(way) - std::numbers::pi / kHalfTurnDivisors.at(sensor), kTurnRad);
        ring.at(sensor) += std::exp(-2 * q) * std::max(0.0, 1 - std::abs(apart) / toRadians(90));
      }
    }
    return ring;
  }

  [[nodiscard]] double ground(int sensor) const {
    const Point ahead = unitAt(poses[robot].headingRad);
    const Point point =
        poses[robot].position + 0.03 * ahead + 0.009 * (1 - sensor) * Point{-ahead.y, ahead.x};
    constexpr std::array kReadings{0.0, 127.0 / 255, 1.0};
    for (const Zone& zone : mission->zones) {
      if (zone.floor && contains(zone.shape, point)) return kReadings.at(*zone.floor);
    }
    return kReadings[1];
  }
};

}  // namespace

Sensed sense(const Mission& mission, std::span<const Pose> poses, std::size_t robot,
             double swellM) {
  const Scene scene{&mission, poses, robot, sidesOf(mission.arena.corners), swellM};
  Sensed sensed;
  const std::array<double, 8> light = scene.light();
  for (int sensor = 0; sensor < 8; ++sensor) {
    sensed.readings.proximity[sensor] = static_cast<float>(scene.proximity(sensor));
    sensed.readings.light[sensor] =
        static_cast<float>(std::min(1.0, light.at(static_cast<std::size_t>(sensor))));
  }
  for (int sensor = 0; sensor < 3; ++sensor)
    sensed.readings.ground[sensor] = static_cast<float>(scene.ground(sensor));
  for (std::size_t sender = 0; sender < poses.size(); ++sender) {
    const Point way = poses[sender].position - poses[robot].position;
    if (sender == robot || length(way) >= mission.radioRangeM - swellM) continue;
    if (scene.firstHit(poses[robot].position, way, 0.052, 0, sender) <= 1) continue;
    sensed.links.push_back({static_cast<int>(sender),
                            {static_cast<float>(100 * length(way) - 7),
                             static_cast<float>(scene.bearingOf(way)), epuck::kNoSignal}});
  }
  return sensed;
}

}  // namespace swarmsmith::literal
