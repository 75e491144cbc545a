#include "design/local/local_search.hpp"

#include <cmath>
#include <memory>
#include <vector>

#include "design/local/temperature.hpp"

namespace swarmsmith {
namespace {

/// A controller with its scores on the latest instances.
struct Contender {
  Controller controller;
  std::vector<double> scores;
};

/// The instances that all contenders are compared on. Each step replaces the oldest few.
class InstanceWindow {
 public:
  InstanceWindow(Evaluator<Controller>& evaluator, std::size_t size, std::size_t fresh)
      : evaluator_(&evaluator), size_(size), fresh_(fresh) {}

  /// Moves on, and runs what each contender lacks, in one batch. False if the budget cannot pay.
  bool advance(const std::vector<Contender*>& contenders) {
    std::vector<Trial<Controller>> trials;
    for (const Contender* contender : contenders) {
      const std::size_t known = contender->scores.empty() ? 0 : size_ - fresh_;
      for (std::size_t index = known; index < size_; ++index)
        trials.push_back({&contender->controller, first_ + fresh_ + index});
    }
    if (std::ssize(trials) > evaluator_->remaining()) return false;
    first_ += fresh_;
    const std::vector<double> scores = evaluator_->evaluate(trials);
    auto next = scores.begin();
    for (Contender* contender : contenders) {
      std::vector<double>& own = contender->scores;
      if (!own.empty()) own.erase(own.begin(), own.begin() + static_cast<std::ptrdiff_t>(fresh_));
      while (own.size() < size_) own.push_back(*next++);
    }
    return true;
  }

  [[nodiscard]] double meanOf(const Contender& contender) const {
    return evaluator_->meanOf(contender.scores, first_);
  }

 private:
  Evaluator<Controller>* evaluator_;
  std::size_t size_;
  std::size_t fresh_;
  std::size_t first_ = 0;
};

class LocalSearch final : public Optimiser {
 public:
  LocalSearch(Settings& settings, bool anneals)
      : startsAtRandom_(settings.choice("initial", {"minimal", "random"},
                                        "The first controller, unless one is given.") == 1),
        samples_(static_cast<std::size_t>(
            settings.integer("samples", 10, 1, 10'000, "Instances on which rivals are compared."))),
        fresh_(static_cast<std::size_t>(
            settings.integer("fresh_samples", std::min(2, static_cast<int>(samples_)), 0,
                             static_cast<int>(samples_), "How many of them each step replaces."))),
        temperature_(anneals ? Temperature(settings) : Temperature()) {}

  [[nodiscard]] std::int64_t leastBudget() const override {
    return 2 * static_cast<std::int64_t>(samples_);
  }

  [[nodiscard]] Controller optimise(const Search& search) const override {
    const std::int64_t budget = search.evaluator.remaining();
    InstanceWindow window(search.evaluator, samples_, fresh_);
    Temperature temperature = temperature_;
    auto current =
        std::make_shared<Contender>(Contender{search.start ? *search.start : initial(search), {}});
    std::shared_ptr<Contender> best = current;
    while (true) {
      search.evaluator.noteBest(best->controller);
      const auto challenger = std::make_shared<Contender>(
          Contender{search.architecture.neighbourOf(current->controller, search.random), {}});
      std::vector<Contender*> contenders{challenger.get(), current.get()};
      if (best != current) contenders.push_back(best.get());
      if (challenger->controller == current->controller || !window.advance(contenders))
        return best->controller;

      const double gain = window.meanOf(*challenger) - window.meanOf(*current);
      if (gain > 0 ||
          (temperature.now() > 0 && search.random.happens(std::exp(gain / temperature.now())))) {
        current = challenger;
        if (window.meanOf(*current) > window.meanOf(*best)) best = current;
      }
      temperature.advance(gain, budget - search.evaluator.remaining(), budget);
    }
  }

 private:
  [[nodiscard]] Controller initial(const Search& search) const {
    return startsAtRandom_ ? search.architecture.decode(search.space().sample(search.random))
                           : search.architecture.minimal();
  }

  bool startsAtRandom_;
  std::size_t samples_;
  std::size_t fresh_;
  Temperature temperature_;
};

}  // namespace

std::unique_ptr<Optimiser> readIterativeImprovement(Settings& settings,
                                                    const Architecture& /*architecture*/) {
  return std::make_unique<LocalSearch>(settings, false);
}

std::unique_ptr<Optimiser> readSimulatedAnnealing(Settings& settings,
                                                  const Architecture& /*architecture*/) {
  return std::make_unique<LocalSearch>(settings, true);
}

}  // namespace swarmsmith
