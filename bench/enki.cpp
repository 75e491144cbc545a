// The peer, set up to be as fast as it can: infrared sensors only, and one physics step per tick.
// It computes no light, ground or radio. Enki measures in centimetres.

#include <enki/PhysicalEngine.h>
#include <enki/robots/e-puck/EPuck.h>

#include <memory>

#include "bench/bench.hpp"
#include "sim/mission/placement.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith::bench {
namespace {

constexpr double kCmPerM = 100;

class Explorer final : public Enki::EPuck {
 public:
  // The stock flag for basic sensors also turns on a scanner turret, which is 15 times slower.
  Explorer(const Pose& pose, Random& stream) : EPuck(CAPABILITY_NONE), random_(&stream) {
    for (Enki::IRSensor* sensor :
         {&infraredSensor0, &infraredSensor1, &infraredSensor2, &infraredSensor3, &infraredSensor4,
          &infraredSensor5, &infraredSensor6, &infraredSensor7}) {
      addLocalInteraction(sensor);
    }
    pos = Enki::Point(kCmPerM * pose.position.x, kCmPerM * pose.position.y);
    angle = pose.headingRad;
  }

  void controlStep(double seconds) override {
    constexpr double kObstacle = 3000;
    constexpr double kSpeed = kCmPerM * epuck::kTopSpeedMps;
    const double right = infraredSensor0.getValue() + infraredSensor1.getValue();
    const double left = infraredSensor7.getValue() + infraredSensor6.getValue();
    if (turnTicks_ > 0) {
      --turnTicks_;
      leftSpeed = turnsLeft_ ? -kSpeed : kSpeed;
      rightSpeed = -leftSpeed;
    } else {
      leftSpeed = rightSpeed = kSpeed;
      turnTicks_ = left + right > kObstacle ? 1 + random_->below(4) : 0;
      turnsLeft_ = right > left;
    }
    pathCm += (pos - last_.value_or(pos)).norm();
    last_ = pos;
    EPuck::controlStep(seconds);
  }

  double pathCm = 0;

 private:
  Random* random_;
  std::size_t turnTicks_ = 0;
  bool turnsLeft_ = false;
  std::optional<Enki::Point> last_;
};

/// All have the arena's area. The world owns its objects.
std::unique_ptr<Enki::World> makeWorld(EnkiArena kind, const Arena& arena) {
  const double areaCm2 = kCmPerM * kCmPerM * signedArea(arena.corners);
  if (kind == EnkiArena::kRound)
    return std::make_unique<Enki::World>(std::sqrt(areaCm2 / std::numbers::pi));
  if (kind == EnkiArena::kSquare)
    return std::make_unique<Enki::World>(std::sqrt(areaCm2), std::sqrt(areaCm2));
  auto world = std::make_unique<Enki::World>();
  for (const HalfPlane& side : sidesOf(arena.corners)) {
    constexpr double kImmovable = -1;
    auto wall = std::make_unique<Enki::PhysicalObject>();
    wall->setRectangular(1, kCmPerM * length(arena.corners[1] - arena.corners[0]), 8, kImmovable);
    wall->pos = Enki::Point(side.outward.x, side.outward.y) * (kCmPerM * side.offset + 0.5);
    wall->angle = std::atan2(side.outward.y, side.outward.x);
    world->addObject(wall.release());
  }
  return world;
}

}  // namespace

double runEnkiEpisode(EnkiArena arena, unsigned seed) {
  static const Mission kMission = loadMission("aggregation");
  Random random(seed);
  const std::unique_ptr<Enki::World> world = makeWorld(arena, kMission.arena);
  std::vector<Explorer*> robots;
  for (Pose pose : placeRobots(kMission, random)) {
    // The square has a corner at the origin, and its sides are nearer than the mission's.
    if (arena == EnkiArena::kSquare)
      pose.position = 0.88 * pose.position + (0.5 / kCmPerM) * Point{world->w, world->h};
    robots.push_back(std::make_unique<Explorer>(pose, random).release());
    world->addObject(robots.back());
  }
  for (int tick = 0; tick < kMission.ticks; ++tick) world->step(1.0 / epuck::kTicksPerSecond, 1);
  double pathCm = 0;
  for (const Explorer* robot : robots) pathCm += robot->pathCm;
  return pathCm / kCmPerM / kMission.robots;
}

}  // namespace swarmsmith::bench
