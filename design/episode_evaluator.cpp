#include "design/episode_evaluator.hpp"

#include <stdexcept>

#include "core/random.hpp"

namespace swarmsmith {

std::uint64_t designSeed(std::uint64_t seed, std::size_t instance) {
  return branchSeed(seed, instance) | 1U;
}

std::uint64_t assessmentSeed(std::uint64_t seed, std::size_t episode) {
  return branchSeed(seed, episode) << 1U;
}

EpisodeEvaluator::EpisodeEvaluator(const World& world, std::int64_t budget, std::uint64_t seed,
                                   EpisodeCounter onFinished)
    : world_(world), budget_(budget), seed_(seed), onFinished_(std::move(onFinished)) {}

std::vector<double> EpisodeEvaluator::evaluate(std::span<const Trial<Controller>> trials) {
  if (std::ssize(trials) > remaining()) {
    throw std::logic_error("an optimiser asked for more episodes than its budget has left");
  }
  used_ += std::ssize(trials);
  std::vector<Episode> episodes;
  episodes.reserve(trials.size());
  for (const auto& [controller, instance] : trials) {
    episodes.push_back(
        {world_.mission, world_.model, {controller, 1}, designSeed(seed_, instance)});
  }
  const auto start = std::chrono::steady_clock::now();
  std::vector<double> scores = world_.engine->scores(episodes, onFinished_);
  simulationTime_ += std::chrono::steady_clock::now() - start;
  return scores;
}

}  // namespace swarmsmith
