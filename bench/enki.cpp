// The peer, in its fastest fair set-up: infrared sensors only, one physics step per tick, and its
// built-in round arena. It computes no light, ground or radio. Enki measures in centimetres.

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
    constexpr double kObstacle = 200;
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

}  // namespace

double runEnkiEpisode(unsigned seed) {
  static const Mission kMission = loadMission("aggregation");
  Random random(seed);
  Enki::World world(kCmPerM * std::sqrt(signedArea(kMission.arena.corners) / std::numbers::pi));
  std::vector<Explorer*> robots;
  for (const Pose& pose : placeRobots(kMission, random)) {
    robots.push_back(std::make_unique<Explorer>(pose, random).release());
    world.addObject(robots.back());  // The world owns its objects.
  }
  for (int tick = 0; tick < kMission.ticks; ++tick) world.step(1.0 / epuck::kTicksPerSecond, 1);
  double pathCm = 0;
  for (const Explorer* robot : robots) pathCm += robot->pathCm;
  return pathCm / kCmPerM / kMission.robots;
}

}  // namespace swarmsmith::bench
