#include "interop/argos/enclosure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/limits.hpp"

namespace swarmsmith {
namespace {

/// Files give positions to a millimetre, which leaves slits between boxes and steps in a side.
constexpr double kSlackM = 0.005;
constexpr std::size_t kNoBox = SIZE_MAX;

/// The side of a box that looks towards the inside.
struct Face {
  HalfPlane floor;
  std::size_t box = kNoBox;
};

/// An edge of the floor, from this corner to the next.
struct Edge {
  Point from;
  const Face* face = nullptr;
};

std::vector<Face> facesTowards(std::span<const Wall> boxes, Point inside) {
  std::vector<Face> faces;
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const Wall& box = boxes[index];
    const Point across{-box.axis.y, box.axis.x};
    for (const auto& [outward, depthM] : {std::pair{box.axis, box.lengthM},
                                          {-1 * box.axis, box.lengthM},
                                          {across, box.thicknessM},
                                          {-1 * across, box.thicknessM}}) {
      const HalfPlane floor{outward, dot(outward, box.center) - depthM / 2};
      if (floor.depthOf(inside) > 0) faces.push_back({floor, index});
    }
  }
  return faces;
}

/// The intersection of the faces' half-planes, within a square that holds any arena.
std::vector<Edge> floorWithin(std::span<const Face> faces) {
  constexpr double kFarM = 2 * limits::kExtentM;
  std::vector<Edge> edges{
      {{-kFarM, -kFarM}}, {{kFarM, -kFarM}}, {{kFarM, kFarM}}, {{-kFarM, kFarM}}};
  std::vector<Edge> kept;
  for (const Face& face : faces) {
    kept.clear();
    for (std::size_t index = 0; index < edges.size(); ++index) {
      const Edge& edge = edges[index];
      const Point to = edges[(index + 1) % edges.size()].from;
      const double fromDepth = face.floor.depthOf(edge.from);
      const double toDepth = face.floor.depthOf(to);
      if (fromDepth >= 0) kept.push_back(edge);
      if ((fromDepth >= 0) == (toDepth >= 0)) continue;
      kept.push_back({edge.from + fromDepth / (fromDepth - toDepth) * (to - edge.from),
                      fromDepth >= 0 ? &face : edge.face});
    }
    edges.swap(kept);
  }
  return edges;
}

/// The boxes that lie along the whole of a line, or nothing if they leave a gap.
std::optional<std::set<std::size_t>> boxesAlong(Point from, Point to, std::size_t likeliest,
                                                std::span<const Wall> boxes) {
  std::set<std::size_t> along{likeliest};
  const int steps = 1 + static_cast<int>(length(to - from) / kSlackM);
  for (int step = 0; step <= steps; ++step) {
    const Point point = from + (static_cast<double>(step) / steps) * (to - from);
    const auto isNear = [&](const Wall& box) { return box.distanceTo(point) <= kSlackM; };
    if (isNear(boxes[likeliest])) continue;
    likeliest = static_cast<std::size_t>(std::ranges::find_if(boxes, isNear) - boxes.begin());
    if (likeliest == boxes.size()) return std::nullopt;
    along.insert(likeliest);
  }
  return along;
}

Enclosure enclosureOf(std::span<const Edge> edges, std::span<const Wall> boxes,
                      const std::set<std::size_t>& sides) {
  Enclosure enclosure;
  for (const Edge& edge : edges) enclosure.corners.push_back(edge.from);
  for (std::size_t box = 0; box < boxes.size(); ++box)
    (sides.contains(box) ? enclosure.sides : enclosure.others).push_back(boxes[box]);
  return enclosure;
}

}  // namespace

std::vector<Wall> boxesAround(const Arena& arena) {
  std::vector<Wall> boxes;
  Point from = arena.corners.back();
  for (const Point to : arena.corners) {
    const double lengthM = length(to - from);
    const Point axis = (1 / lengthM) * (to - from);
    const Point middle = 0.5 * (std::exchange(from, to) + to);
    // Longer by what closes the corners. A convex arena has no floor there.
    boxes.push_back({middle + kDefaultWallThicknessM / 2 * Point{axis.y, -axis.x}, axis,
                     lengthM + kDefaultWallThicknessM, kDefaultWallThicknessM, arena.heightM});
  }
  return boxes;
}

// The face of an obstacle cuts the floor along a line that its box does not fill. Such faces are
// dropped until every edge is walled.
std::optional<Enclosure> findEnclosure(std::span<const Wall> boxes, Point inside) {
  std::vector<Face> faces = facesTowards(boxes, inside);
  while (true) {
    const std::vector<Edge> edges = floorWithin(faces);
    if (std::ranges::count(edges, nullptr, &Edge::face) > 0) return std::nullopt;
    std::set<const Face*> open;
    std::set<std::size_t> sides;
    for (std::size_t index = 0; index < edges.size(); ++index) {
      const auto& [from, face] = edges[index];
      if (auto along = boxesAlong(from, edges[(index + 1) % edges.size()].from, face->box, boxes)) {
        sides.merge(*along);
      } else {
        open.insert(face);
      }
    }
    if (open.empty()) return enclosureOf(edges, boxes, sides);
    std::erase_if(faces, [&](const Face& face) { return open.contains(&face); });
  }
}

std::string degreesText(Point direction) {
  return fmt::format("{:.12g}", std::atan2(direction.y, direction.x) * 360 / kTurnRad);
}

}  // namespace swarmsmith
