#include "sim/mission/read_geometry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace swarmsmith {
namespace {

constexpr double kNegligibleM = 1e-6;

Point readPoint(const ConfigValue& value, const Range& allowed = kCoordinateRange) {
  const std::vector<ConfigValue> items = value.items(2, 2);
  return {items[0].number(allowed), items[1].number(allowed)};
}

/// Counter-clockwise, whichever way they were given.
std::vector<Point> readCorners(const ConfigValue& value) {
  std::vector<Point> corners;
  for (const ConfigValue& item : value.items(3, limits::kCorners)) {
    const Point corner = readPoint(item);
    if (corners.empty() || length(corner - corners.back()) > kNegligibleM)
      corners.push_back(corner);
  }
  // Drawing tools close a polygon by repeating its first corner.
  if (corners.size() > 1 && length(corners.back() - corners.front()) <= kNegligibleM) {
    corners.pop_back();
  }
  const double area = signedArea(corners);
  if (std::abs(area) < kNegligibleM * kNegligibleM) {
    value.fail("these corners enclose no area; list them in order around the polygon");
  }
  if (area < 0) std::ranges::reverse(corners);
  return corners;
}

std::vector<Point> readConvexCorners(const ConfigValue& value) {
  std::vector<Point> corners = readCorners(value);
  for (const HalfPlane& side : sidesOf(corners)) {
    for (const Point corner : corners) {
      if (side.depthOf(corner) < -kNegligibleM) {
        value.fail("the arena must be convex, with its corners in order; [[walls]] can fill it in");
      }
    }
  }
  return corners;
}

void refuseKeys(const ConfigValue& table, std::initializer_list<std::string_view> keys,
                std::string_view beside) {
  for (const std::string_view key : keys) {
    if (const auto value = table.find(key))
      value->fail(fmt::format("has no effect beside {}", beside));
  }
}

std::vector<Point> readRegularCorners(const ConfigValue& table) {
  const int sides = table.at("sides").integer(3, limits::kCorners);
  const double rotation = toRadians(table.numberOr("rotation", 0, kDegreesRange));
  const double halfAngle = kTurnRad / sides / 2;
  const bool isByInradius = table.find("inradius").has_value();
  if (isByInradius) refuseKeys(table, {"side", "thickness"}, "inradius");
  const ConfigValue size = table.at(isByInradius ? "inradius" : "side");
  double inradius = size.number(kSizeRange);
  if (!isByInradius) {
    // As in ARGoS files, a side runs through the middle of its wall.
    const double thickness = table.numberOr("thickness", kDefaultWallThicknessM, kSizeRange);
    inradius = inradius / (2 * std::tan(halfAngle)) - thickness / 2;
  }
  const double radius = inradius / std::cos(halfAngle);
  if (inradius < epuck::kRadiusM) size.fail("the arena is too small to hold any robots");
  if (radius > limits::kExtentM) {
    size.fail(fmt::format("the arena reaches {:.1f} m from the origin, past the limit of {} m",
                          radius, limits::kExtentM));
  }
  std::vector<Point> corners;
  corners.reserve(static_cast<std::size_t>(sides));
  for (int corner = 0; corner < sides; ++corner) {
    corners.push_back(radius * unitAt(rotation + (2 * corner + 1) * halfAngle));
  }
  return corners;
}

}  // namespace

Shape readShape(const ConfigValue& table) {
  std::vector<Shape> shapes;
  if (const auto circle = table.find("circle")) {
    circle->allowKeys({"center", "radius"});
    shapes.emplace_back(
        Circle{readPoint(circle->at("center")), circle->at("radius").number(kSizeRange)});
  }
  if (const auto rectangle = table.find("rectangle")) {
    rectangle->allowKeys({"center", "size"});
    shapes.emplace_back(Rectangle{readPoint(rectangle->at("center")),
                                  readPoint(rectangle->at("size"), kSizeRange)});
  }
  if (const auto polygon = table.find("polygon"))
    shapes.emplace_back(Polygon{readCorners(*polygon)});
  if (shapes.size() != 1) {
    table.fail(fmt::format("found {} shapes, expected one of circle, rectangle or polygon",
                           shapes.size()));
  }
  return shapes.front();
}

Spread readSpread(const ConfigValue& table) {
  constexpr std::array<std::string_view, 3> kNames{"even", "central", "edge"};
  const auto name = table.find("spread");
  if (!name) return Spread::kEven;
  const auto spread = static_cast<Spread>(name->choice(kNames));
  if (spread == Spread::kCentral && !table.find("circle")) name->fail("\"central\" needs a circle");
  return spread;
}

ZoneSet readZoneSet(const ConfigValue& list, const std::vector<Zone>& zones) {
  ZoneSet set;
  for (const ConfigValue& name : list.items(1, limits::kZones)) {
    set.push_back(name.choice(namesOf(zones)));
  }
  return set;
}

Arena readArena(const ConfigValue& table) {
  table.allowKeys({"sides", "side", "inradius", "rotation", "thickness", "corners", "height"});
  const auto corners = table.find("corners");
  if (corners) refuseKeys(table, {"sides", "side", "inradius", "rotation", "thickness"}, "corners");
  return {corners ? readConvexCorners(*corners) : readRegularCorners(table),
          table.numberOr("height", kDefaultWallHeightM, kSizeRange)};
}

Wall readWall(const ConfigValue& table) {
  table.allowKeys({"center", "length", "angle", "thickness", "height"});
  return {readPoint(table.at("center")),
          unitAt(toRadians(table.numberOr("angle", 0, kDegreesRange))),
          table.at("length").number(kSizeRange),
          table.numberOr("thickness", kDefaultWallThicknessM, kSizeRange),
          table.numberOr("height", kDefaultWallHeightM, kSizeRange)};
}

}  // namespace swarmsmith
