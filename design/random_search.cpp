#include "design/random_search.hpp"

#include <algorithm>
#include <vector>

namespace swarmsmith {
namespace {

class RandomSearch final : public Optimiser {
 public:
  explicit RandomSearch(Settings& settings)
      : samples_(static_cast<std::size_t>(
            settings.integer("samples", 10, 1, 10'000, "Episodes for each candidate."))) {}

  [[nodiscard]] std::int64_t leastBudget() const override {
    return static_cast<std::int64_t>(samples_);
  }

  [[nodiscard]] Controller optimise(const Search& search) const override {
    constexpr std::int64_t kAtOnce = 100;
    Evaluator<Controller>& evaluator = search.evaluator;
    Controller best;
    std::vector<double> bestScores;
    std::vector<Controller> candidates;
    if (search.start) candidates.push_back(*search.start);
    for (; evaluator.remaining() >= leastBudget(); candidates.clear()) {
      while (std::ssize(candidates) < std::min(kAtOnce, evaluator.remaining() / leastBudget())) {
        candidates.push_back(search.architecture.decode(search.space().sample(search.random)));
      }
      const std::vector<double> scores = evaluator.evaluateAll(candidates, 0, samples_);
      for (std::size_t index = 0; index < candidates.size(); ++index) {
        const auto own = std::span(scores).subspan(index * samples_, samples_);
        if (!bestScores.empty() && evaluator.meanOf(own, 0) <= evaluator.meanOf(bestScores, 0))
          continue;
        best = candidates[index];
        bestScores.assign(own.begin(), own.end());
      }
      evaluator.noteBest(best);
    }
    return best;
  }

 private:
  std::size_t samples_;
};

}  // namespace

std::unique_ptr<Optimiser> readRandomSearch(Settings& settings,
                                            const Architecture& /*architecture*/) {
  return std::make_unique<RandomSearch>(settings);
}

}  // namespace swarmsmith
