#pragma once

#include <cmath>
#include <numbers>
#include <span>
#include <variant>
#include <vector>

namespace swarmsmith {

/// A position or a displacement on the floor, in metres.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline Point unitAt(double radians) { return {std::cos(radians), std::sin(radians)}; }

inline constexpr double kTurnRad = 2 * std::numbers::pi;
constexpr double toRadians(double degrees) { return degrees * kTurnRad / 360; }

struct Pose {
  Point position;
  double headingRad = 0;

  bool operator==(const Pose&) const = default;
};

struct Circle {
  Point center;
  double radius = 0;

  bool operator==(const Circle&) const = default;
};

/// Aligned with the axes.
struct Rectangle {
  Point center;
  Point size;

  [[nodiscard]] Point lowest() const { return center - 0.5 * size; }
  [[nodiscard]] Point highest() const { return center + 0.5 * size; }
  bool operator==(const Rectangle&) const = default;
};

/// Not necessarily convex.
struct Polygon {
  std::vector<Point> corners;

  bool operator==(const Polygon&) const = default;
};

using Shape = std::variant<Circle, Rectangle, Polygon>;

bool contains(const Shape& shape, Point point);
Rectangle boundsOf(const Shape& shape);
Rectangle boundsOf(std::span<const Point> points);

/// Positive if the corners run counter-clockwise.
double signedArea(std::span<const Point> corners);

/// The points with dot(outward, point) <= offset.
struct HalfPlane {
  Point outward;
  double offset = 0;

  /// Negative outside.
  [[nodiscard]] double depthOf(Point point) const { return offset - dot(outward, point); }
};

/// The sides of a convex polygon whose corners run counter-clockwise.
std::vector<HalfPlane> sidesOf(std::span<const Point> corners);

}  // namespace swarmsmith
