#pragma once

#include <atomic>
#include <chrono>
#include <exception>

#include "core/interruption.hpp"
#include "design/evaluator.hpp"
#include "sim/engine.hpp"
#include "stats/moments.hpp"

namespace swarmsmith {

/// Where controllers are tried. It borrows what it points to.
struct World {
  /// Each instance has one of these.
  std::span<const Mission> missions;
  const NoiseModel* model = nullptr;
  const Engine* engine = nullptr;

  /// Every run of as many instances as there are missions has each once, in a random order.
  [[nodiscard]] std::size_t missionOf(std::uint64_t seed, std::size_t instance) const;
};

/// Seeds that users see have about this many bits, so that R and spreadsheets hold them exactly.
inline constexpr unsigned kPortableSeedBits = 48;

/// Episode seeds for a design's instances are odd, and those for assessing it even, so an
/// assessment never repeats an episode that the design saw.
std::uint64_t designSeed(std::uint64_t seed, std::size_t instance);
std::uint64_t assessmentSeed(std::uint64_t seed, std::size_t episode);

/// The best controller after that many episodes.
struct Milestone {
  std::int64_t episodes = 0;
  Controller controller;
};

/// How others follow a design.
struct Supervision {
  EpisodeCounter onFinished;
  /// Once it is true, the next evaluation throws `Interruption`. May be null.
  const std::atomic<bool>* stop = nullptr;
};

/// Owns a design's budget, seeds and history, and reports its progress.
class EpisodeEvaluator final : public Evaluator<Controller> {
 public:
  EpisodeEvaluator(const World& world, std::int64_t budget, std::uint64_t seed,
                   Supervision supervision = {});

  std::vector<double> evaluate(std::span<const Trial<Controller>> trials) override;
  [[nodiscard]] std::int64_t remaining() const override { return limit_ - used_; }
  /// With several missions: standard deviations above the mean of all scores on its mission so far.
  [[nodiscard]] double rescaled(double score, std::size_t instance) const override;
  void noteBest(const Controller& controller) override;

  /// From here on, instances are new ones, and episodes may be used until there are `limit` in all.
  void beginStage(std::int64_t limit);

  [[nodiscard]] std::int64_t used() const { return used_; }
  [[nodiscard]] const std::vector<Milestone>& history() const { return history_; }
  /// Wall-clock time spent in the engine.
  [[nodiscard]] std::chrono::duration<double> simulationTime() const { return simulationTime_; }

 private:
  World world_;
  std::int64_t budget_;
  std::int64_t limit_;
  std::uint64_t seed_;
  Supervision supervision_;
  std::int64_t used_ = 0;
  std::size_t firstInstance_ = 0;
  std::size_t endInstance_ = 0;
  std::vector<Moments> scales_;
  std::vector<Milestone> history_;
  std::chrono::duration<double> simulationTime_{};
};

}  // namespace swarmsmith
