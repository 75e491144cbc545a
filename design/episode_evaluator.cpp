#include "design/episode_evaluator.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "core/random.hpp"

namespace swarmsmith {

std::size_t World::missionOf(std::uint64_t seed, std::size_t instance) const {
  const std::size_t count = missions.size();
  if (count == 1) return 0;
  // A step that shares no factor with the count visits every mission, without a table.
  Random random(branchSeed(~seed, instance / count));
  const std::size_t first = random.below(count);
  std::size_t step = 0;
  while (std::gcd(step, count) != 1) step = random.below(count);
  return (first + instance % count * step) % count;
}

std::uint64_t designSeed(std::uint64_t seed, std::size_t instance) {
  return branchSeed(seed, instance) | 1U;
}

std::uint64_t assessmentSeed(std::uint64_t seed, std::size_t episode) {
  // Counting up, so that none repeats and a store compresses them.
  return ((branchSeed(seed, 0) >> (65U - kPortableSeedBits)) + episode) << 1U;
}

EpisodeEvaluator::EpisodeEvaluator(const World& world, std::int64_t budget, std::uint64_t seed,
                                   Supervision supervision)
    : world_(world),
      budget_(budget),
      limit_(budget),
      seed_(seed),
      supervision_(std::move(supervision)),
      scales_(world.missions.size()) {}

std::vector<double> EpisodeEvaluator::evaluate(std::span<const Trial<Controller>> trials) {
  if (std::ssize(trials) > remaining()) {
    throw std::logic_error("an optimiser asked for more episodes than its budget has left");
  }
  // In parts, so that an interruption need not wait for a large batch.
  constexpr std::size_t kPart = 4096;
  std::vector<double> scores;
  while (scores.size() < trials.size()) {
    if (supervision_.stop != nullptr && *supervision_.stop) throw Interruption();
    std::vector<Episode> episodes;
    for (const auto& [controller, own] :
         trials.subspan(scores.size(), std::min(kPart, trials.size() - scores.size()))) {
      const std::size_t instance = firstInstance_ + own;
      endInstance_ = std::max(endInstance_, instance + 1);
      episodes.push_back({&world_.missions[world_.missionOf(seed_, instance)],
                          world_.model,
                          {controller, 1},
                          designSeed(seed_, instance)});
    }
    const auto start = std::chrono::steady_clock::now();
    const std::vector<double> part = world_.engine->scores(episodes, supervision_.onFinished);
    simulationTime_ += std::chrono::steady_clock::now() - start;
    used_ += std::ssize(part);
    for (std::size_t index = 0; index < part.size(); ++index) {
      scales_[static_cast<std::size_t>(episodes[index].mission - world_.missions.data())].add(
          part[index]);
      scores.push_back(part[index]);
    }
  }
  return scores;
}

double EpisodeEvaluator::rescaled(double score, std::size_t instance) const {
  if (scales_.size() == 1) return score;
  const Moments& scale = scales_[world_.missionOf(seed_, firstInstance_ + instance)];
  return scale.count() > 1 && scale.sd() > 0 ? (score - scale.mean()) / scale.sd() : 0;
}

void EpisodeEvaluator::noteBest(const Controller& controller) {
  // The history grows only with the logarithm of the budget.
  constexpr std::int64_t kResolution = 200;
  if (!history_.empty() && history_.back().controller == controller) return;
  if (history_.size() > 1 && used_ - history_[history_.size() - 2].episodes <= used_ / kResolution)
    history_.pop_back();
  history_.push_back({used_, controller});
}

void EpisodeEvaluator::beginStage(std::int64_t limit) {
  limit_ = std::min(limit, budget_);
  firstInstance_ = endInstance_;
}

}  // namespace swarmsmith
