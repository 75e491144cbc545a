#include "sim/replay.hpp"

#include "sim/fast/fast_engine.hpp"

namespace swarmsmith {
namespace {

class ReplayMover final : public Mover {
 public:
  explicit ReplayMover(const Trajectory& trajectory) : trajectory_(&trajectory) {}

  void advance(std::span<const scalar::Wheels> /*wheels*/, std::span<Pose> poses) override {
    const std::vector<Point>& positions = trajectory_->at(tick_++);
    for (std::size_t robot = 0; robot < poses.size(); ++robot) poses[robot] = {positions.at(robot)};
  }

 private:
  const Trajectory* trajectory_;
  std::size_t tick_ = 0;
};

}  // namespace

double scoreTrajectory(const Mission& mission, const Trajectory& trajectory) {
  const FastEngine engine(defaultSimdTarget(), [&](const Mission&, std::span<const Pose>) {
    return std::make_unique<ReplayMover>(trajectory);
  });
  const NoiseModel noiseless;
  const Controller blind = ConstantWheels();
  const Episode episode{&mission, &noiseless, {&blind, 1}};
  return engine.scores({&episode, 1}).front();
}

}  // namespace swarmsmith
