#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "controllers/controller.hpp"

namespace swarmsmith {

/// One episode of one candidate. Trials on the same instance start alike, so rivals compare fairly.
template <typename Candidate>
struct Trial {
  const Candidate* candidate = nullptr;
  std::size_t instance = 0;
};

/// All that an optimiser knows of the problem.
template <typename Candidate>
class Evaluator {
 public:
  Evaluator() = default;
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;
  virtual ~Evaluator() = default;

  /// Scores, higher being better. Each trial costs one; asking for more than remain is an error.
  virtual std::vector<double> evaluate(std::span<const Trial<Candidate>> trials) = 0;
  [[nodiscard]] virtual std::int64_t remaining() const = 0;

  /// The score on a scale that all instances share, so that it can be averaged with theirs. The
  /// scale sharpens as scores come in: compare only values that were asked for together.
  [[nodiscard]] virtual double rescaled(double score, std::size_t /*instance*/) const {
    return score;
  }

  /// Says what the optimiser would return if it had to stop now.
  virtual void noteBest(const Candidate& /*candidate*/) {}

  /// The scores of each candidate on the instances from `first` on, candidate by candidate.
  std::vector<double> evaluateAll(std::span<const Candidate> candidates, std::size_t first,
                                  std::size_t count) {
    std::vector<Trial<Candidate>> trials;
    for (const Candidate& candidate : candidates) {
      for (std::size_t instance = first; instance < first + count; ++instance)
        trials.push_back({&candidate, instance});
    }
    return evaluate(trials);
  }

  /// The rescaled mean of scores on the instances from `first` on.
  [[nodiscard]] double meanOf(std::span<const double> scores, std::size_t first) const {
    double sum = 0;
    for (const double score : scores) sum += rescaled(score, first++);
    return sum / static_cast<double>(scores.size());
  }
};

/// Evaluates an optimiser's own kind of candidate as the controller that it stands for.
template <typename Candidate>
class DecodingEvaluator final : public Evaluator<Candidate> {
 public:
  DecodingEvaluator(Evaluator<Controller>& controllers,
                    std::function<Controller(const Candidate&)> decode)
      : controllers_(&controllers), decode_(std::move(decode)) {}

  std::vector<double> evaluate(std::span<const Trial<Candidate>> trials) override {
    std::map<const Candidate*, Controller> decoded;
    std::vector<Trial<Controller>> translated;
    translated.reserve(trials.size());
    for (const auto& [candidate, instance] : trials) {
      const auto [entry, isNew] = decoded.try_emplace(candidate);
      if (isNew) entry->second = decode_(*candidate);
      translated.push_back({&entry->second, instance});
    }
    return controllers_->evaluate(translated);
  }

  [[nodiscard]] std::int64_t remaining() const override { return controllers_->remaining(); }
  [[nodiscard]] double rescaled(double score, std::size_t instance) const override {
    return controllers_->rescaled(score, instance);
  }
  void noteBest(const Candidate& candidate) override { controllers_->noteBest(decode_(candidate)); }

 private:
  Evaluator<Controller>* controllers_;
  std::function<Controller(const Candidate&)> decode_;
};

}  // namespace swarmsmith
