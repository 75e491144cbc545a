#include "sim/mission/scatter.hpp"

#include <algorithm>
#include <utility>

#include "sim/mission/cells.hpp"

namespace swarmsmith {
namespace {

constexpr double kDiameterM = 2.0 * epuck::kRadiusM;
constexpr int kDrawsPerRobot = 100'000;
constexpr int kFreshStarts = 1000;

/// The floor as it fills with robots.
class Floor {
 public:
  Floor(const Mission& mission, const Rectangle& bounds)
      : mission_(&mission),
        sides_(sidesOf(mission.arena.corners)),
        cells_(bounds, kDiameterM, static_cast<std::size_t>(mission.robots)),
        lastInCell_(cells_.count(), kNobody) {}

  [[nodiscard]] bool hasRoomAt(Point point, double allowedOverlapM = 0) const {
    const double clearanceM = epuck::kRadiusM - allowedOverlapM;
    return !touchesRobot(point, kDiameterM - allowedOverlapM) &&
           std::ranges::all_of(
               sides_, [&](const HalfPlane& side) { return side.depthOf(point) >= clearanceM; }) &&
           std::ranges::all_of(mission_->walls, [&](const Wall& wall) {
             return wall.distanceTo(point) >= clearanceM;
           });
  }

  void add(const Pose& pose) {
    earlierInCell_.push_back(std::exchange(lastInCell_[cells_.at(pose.position)], poses_.size()));
    poses_.push_back(pose);
  }

  [[nodiscard]] const std::vector<Pose>& poses() const { return poses_; }

 private:
  static constexpr std::size_t kNobody = SIZE_MAX;

  [[nodiscard]] bool touchesRobot(Point point, double apartM) const {
    for (int line = cells_.line(point.y - apartM); line <= cells_.line(point.y + apartM); ++line) {
      const std::size_t last = cells_.at(cells_.column(point.x + apartM), line);
      for (auto cell = cells_.at(cells_.column(point.x - apartM), line); cell <= last; ++cell) {
        for (auto robot = lastInCell_[cell]; robot != kNobody; robot = earlierInCell_[robot]) {
          const Point offset = poses_[robot].position - point;
          if (dot(offset, offset) < apartM * apartM) return true;
        }
      }
    }
    return false;
  }

  const Mission* mission_;
  std::vector<HalfPlane> sides_;
  Cells cells_;
  std::vector<std::size_t> lastInCell_;
  std::vector<std::size_t> earlierInCell_;
  std::vector<Pose> poses_;
};

bool allowsStartAt(const Mission& mission, const Scatter& region, Point point) {
  if (region.half && dot(*region.half, point - boundsOf(region.shape).center) <= 0) return false;
  return std::ranges::none_of(region.avoided, [&](std::size_t zone) {
    return contains(mission.zones.at(zone).shape, point);
  });
}

}  // namespace

std::vector<Pose> scatter(const Mission& mission, const Scatter& region, int drawsPerRobot,
                          Random& random) {
  const ShapeSampler sampler(region.shape, region.spread, boundsOf(mission.arena.corners));
  Floor floor(mission, sampler.bounds());
  for (int misses = 0; misses < drawsPerRobot && std::ssize(floor.poses()) < mission.robots;) {
    const double u = random.uniform();
    const std::optional<Point> point = sampler.at(u, random.uniform());
    ++misses;
    if (point && floor.hasRoomAt(*point) && allowsStartAt(mission, region, *point)) {
      floor.add({*point, random.uniform(-kTurnRad / 2, kTurnRad / 2)});
      misses = 0;
    }
  }
  return floor.poses();
}

std::optional<std::vector<Pose>> tryPlacingRobots(const Mission& mission, Random& random) {
  const auto* region = std::get_if<Scatter>(&mission.start);
  if (region == nullptr) return std::get<std::vector<Pose>>(mission.start);
  // Early robots can leave gaps that no later one fits into, so a stuck placement starts afresh.
  for (int start = 0; start < kFreshStarts; ++start) {
    std::vector<Pose> poses = scatter(mission, *region, kDrawsPerRobot, random);
    if (std::ssize(poses) == mission.robots) return poses;
  }
  return std::nullopt;
}

std::optional<std::size_t> findOverlap(const Mission& mission, std::span<const Pose> poses) {
  constexpr double kTouchingOverlapM = 0.001;
  Floor floor(mission, boundsOf(mission.arena.corners));
  for (const Pose& pose : poses) {
    if (!floor.hasRoomAt(pose.position, kTouchingOverlapM)) return floor.poses().size();
    floor.add(pose);
  }
  return std::nullopt;
}

}  // namespace swarmsmith
