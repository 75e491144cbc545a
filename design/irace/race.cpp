#include "design/irace/race.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "stats/friedman.hpp"
#include "stats/wilcoxon.hpp"

namespace swarmsmith {
namespace {

using Indices = std::vector<std::size_t>;

/// Which columns of `costs` are significantly worse than the best.
std::vector<bool> findLosersOfMany(const std::vector<Block>& costs, double confidence) {
  const FriedmanTest test = friedmanTest(costs);
  std::vector<bool> loses(test.rankSums.size());
  if (test.pValue >= 1 - confidence) return loses;
  const double best = std::ranges::min(test.rankSums);
  const double critical = test.criticalDifference(confidence);
  for (std::size_t column = 0; column < loses.size(); ++column) {
    loses[column] = test.rankSums[column] - best > critical;
  }
  return loses;
}

std::vector<bool> findLoserOfTwo(const std::vector<Block>& costs, double confidence) {
  std::vector<double> first;
  std::vector<double> second;
  for (const Block& block : costs) {
    first.push_back(block[0]);
    second.push_back(block[1]);
  }
  if (std::ranges::equal(first, second, std::less_equal{})) return {false, true};
  if (std::ranges::equal(second, first, std::less_equal{})) return {true, false};
  const SignedRankTest test = signedRankTest(first, second);
  if (test.pValue >= 1 - confidence) return {false, false};
  return {test.statistic > test.expected(), test.statistic < test.expected()};
}

class Race {
 public:
  Race(std::span<Racer> field, std::span<const std::size_t> opening, const RaceRules& rules,
       Evaluator<Configuration>& evaluator)
      : field_(field),
        opening_(opening),
        rules_(rules),
        evaluator_(&evaluator),
        alive_(field.size()),
        protectedSteps_(field.size()) {
    std::iota(alive_.begin(), alive_.end(), std::size_t{0});
    for (const std::size_t contestant : alive_) {
      for (std::size_t step = 0; step < opening.size(); ++step) {
        if (scoreOf(contestant, opening[step])) protectedSteps_[contestant] = step + 1;
      }
    }
  }

  std::vector<Finisher> run() {
    // Nothing is decided before the first test, so those instances make one large batch.
    auto steps = static_cast<std::size_t>(rules_.firstTest);
    std::vector<Entry> entries = missingScores(0, steps);
    if (std::ssize(entries) > evaluator_->remaining()) return {};
    evaluate(entries);
    dropLosers(steps);

    for (int idleTests = 0; rules_.patience == 0 || idleTests < rules_.patience;) {
      const double affordable =
          static_cast<double>(evaluator_->remaining()) / static_cast<double>(alive_.size());
      const auto stride = static_cast<std::size_t>(
          std::max(1.0, std::min(affordable, rules_.testSpacing * static_cast<double>(steps))));
      entries = missingScores(steps, steps + stride);
      // Where only elites are left and their scores are known, irace moves on without a test.
      if (entries.empty()) {
        steps += stride;
        continue;
      }
      if (std::ssize(alive_) <= rules_.survivors) break;
      if (std::ssize(entries) > std::min(rules_.budget - used_, evaluator_->remaining())) break;
      evaluate(entries);
      const bool hasDropped = dropLosers(steps += stride);
      if (std::ranges::max(protectedSteps_) <= steps) idleTests = hasDropped ? 0 : idleTests + 1;
    }
    return standings();
  }

 private:
  struct Entry {
    std::size_t contestant;
    std::size_t instance;
  };

  [[nodiscard]] std::size_t instanceAt(std::size_t step) const {
    return step < opening_.size() ? opening_[step] : step;
  }

  [[nodiscard]] std::optional<double> scoreOf(std::size_t contestant, std::size_t instance) const {
    const auto& scores = field_[contestant].scores;
    return instance < scores.size() ? scores[instance] : std::nullopt;
  }

  [[nodiscard]] std::vector<Entry> missingScores(std::size_t firstStep, std::size_t endStep) const {
    std::vector<Entry> entries;
    for (const std::size_t contestant : alive_) {
      for (std::size_t step = firstStep; step < endStep; ++step) {
        if (!scoreOf(contestant, instanceAt(step)))
          entries.push_back({contestant, instanceAt(step)});
      }
    }
    return entries;
  }

  void evaluate(const std::vector<Entry>& entries) {
    std::vector<Trial<Configuration>> trials;
    trials.reserve(entries.size());
    for (const auto& [contestant, instance] : entries) {
      trials.push_back({&field_[contestant].configuration, instance});
    }
    const std::vector<double> results = evaluator_->evaluate(trials);
    used_ += std::ssize(entries);
    for (std::size_t index = 0; index < entries.size(); ++index) {
      auto& scores = field_[entries[index].contestant].scores;
      scores.resize(std::max(scores.size(), entries[index].instance + 1));
      scores[entries[index].instance] = results[index];
    }
  }

  /// A block for each of the first `steps` instances that all `contestants` have run. Scores are
  /// negated, so that rank 1 is the best.
  [[nodiscard]] std::vector<Block> costsOf(const Indices& contestants, std::size_t steps) const {
    std::vector<Block> costs;
    for (std::size_t step = 0; step < steps; ++step) {
      Block block;
      block.reserve(contestants.size());
      for (const std::size_t contestant : contestants) {
        if (const auto score = scoreOf(contestant, instanceAt(step))) block.push_back(-*score);
      }
      if (block.size() == contestants.size()) costs.push_back(std::move(block));
    }
    return costs;
  }

  bool dropLosers(std::size_t steps) {
    const std::vector<Block> costs = costsOf(alive_, steps);
    const std::vector<bool> loses = alive_.size() == 2 ? findLoserOfTwo(costs, rules_.confidence)
                                                       : findLosersOfMany(costs, rules_.confidence);
    Indices kept;
    for (std::size_t column = 0; column < alive_.size(); ++column) {
      if (!loses[column] || protectedSteps_[alive_[column]] > steps) kept.push_back(alive_[column]);
    }
    alive_.swap(kept);
    if (rules_.notesLeader) {
      evaluator_->noteBest(
          field_[std::ranges::min(standings(), {}, &Finisher::standing).contestant].configuration);
    }
    return alive_.size() < kept.size();
  }

  [[nodiscard]] std::vector<Finisher> standings() const {
    std::map<std::ptrdiff_t, Indices, std::greater<>> byExperience;
    std::size_t steps = opening_.size();
    for (const std::size_t contestant : alive_) {
      const auto& scores = field_[contestant].scores;
      steps = std::max(steps, scores.size());
      byExperience[std::ssize(scores) - std::ranges::count(scores, std::optional<double>())]
          .push_back(contestant);
    }
    std::vector<Finisher> finishers;
    double worst = 0;
    for (const auto& [experience, peers] : byExperience) {
      const std::vector<double> sums = friedmanTest(costsOf(peers, steps)).rankSums;
      for (std::size_t column = 0; column < peers.size(); ++column) {
        finishers.push_back({peers[column], worst + sums[column]});
      }
      worst += std::ranges::max(sums);
    }
    std::ranges::sort(finishers, {}, &Finisher::contestant);
    return finishers;
  }

  std::span<Racer> field_;
  std::span<const std::size_t> opening_;
  RaceRules rules_;
  Evaluator<Configuration>* evaluator_;
  Indices alive_;
  /// A contestant cannot be dropped before this many steps are done.
  Indices protectedSteps_;
  std::int64_t used_ = 0;
};

}  // namespace

std::vector<Finisher> race(std::span<Racer> field, std::span<const std::size_t> opening,
                           const RaceRules& rules, Evaluator<Configuration>& evaluator) {
  return Race(field, opening, rules, evaluator).run();
}

}  // namespace swarmsmith
