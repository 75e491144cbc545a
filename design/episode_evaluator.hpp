#pragma once

#include <chrono>

#include "design/evaluator.hpp"
#include "sim/engine.hpp"

namespace swarmsmith {

/// Where controllers are tried. It borrows what it points to.
struct World {
  const Mission* mission = nullptr;
  const NoiseModel* model = nullptr;
  const Engine* engine = nullptr;
};

/// Episode seeds for a design's instances are odd, and those for assessing it even, so an
/// assessment never repeats an episode that the design saw.
std::uint64_t designSeed(std::uint64_t seed, std::size_t instance);
std::uint64_t assessmentSeed(std::uint64_t seed, std::size_t episode);

/// Owns a design's budget and seeds, and reports its progress.
class EpisodeEvaluator final : public Evaluator<Controller> {
 public:
  EpisodeEvaluator(const World& world, std::int64_t budget, std::uint64_t seed,
                   EpisodeCounter onFinished = {});

  std::vector<double> evaluate(std::span<const Trial<Controller>> trials) override;
  [[nodiscard]] std::int64_t remaining() const override { return budget_ - used_; }

  [[nodiscard]] std::int64_t used() const { return used_; }
  /// Wall-clock time spent in the engine.
  [[nodiscard]] std::chrono::duration<double> simulationTime() const { return simulationTime_; }

 private:
  World world_;
  std::int64_t budget_;
  std::uint64_t seed_;
  EpisodeCounter onFinished_;
  std::int64_t used_ = 0;
  std::chrono::duration<double> simulationTime_{};
};

}  // namespace swarmsmith
