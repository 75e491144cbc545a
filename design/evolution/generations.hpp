#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "design/evaluator.hpp"
#include "design/settings.hpp"

namespace swarmsmith {

/// How an evolutionary algorithm spends its budget: on as many generations as fit, each on
/// instances of its own, and then on a closer look at the last offspring.
struct Generations {
  std::size_t population = 0;
  std::size_t elites = 0;
  std::size_t samples = 0;
  double finalShare = 0;

  static Generations read(Settings& settings, int population, int elites, double finalShare) {
    const int size =
        settings.integer("population", population, 2, 10'000, "Individuals in a generation.");
    return {static_cast<std::size_t>(size),
            static_cast<std::size_t>(
                settings.integer("elites", std::max(1, elites * size / population), 1, size - 1,
                                 "The best, which are kept unchanged.")),
            static_cast<std::size_t>(settings.integer(
                "samples", 10, 1, 10'000, "Episodes for each individual in each generation.")),
            settings.number("final_share", finalShare, Range::real(0, 0.9),
                            "Of the budget, for choosing among the last offspring.")};
  }

  [[nodiscard]] std::int64_t cost() const {
    return static_cast<std::int64_t>(population * samples);
  }

  /// `breed(ranked)` returns one child of a generation that is sorted best first.
  template <typename Individual, typename Breed>
  Individual evolve(std::vector<Individual> individuals, Evaluator<Individual>& evaluator,
                    Breed breed) const {
    const auto reserved =
        static_cast<std::int64_t>(finalShare * static_cast<double>(evaluator.remaining()));
    const std::int64_t count =
        std::max<std::int64_t>(1, (evaluator.remaining() - reserved) / cost());
    std::size_t instance = 0;
    for (std::int64_t generation = 0; generation < count; ++generation) {
      const std::vector<Individual> ranked =
          rank(std::move(individuals), evaluator, instance, samples);
      instance += samples;
      individuals.assign(ranked.begin(), ranked.begin() + static_cast<std::ptrdiff_t>(elites));
      while (individuals.size() < population) individuals.push_back(breed(ranked));
    }
    // With fewer episodes each than a generation has, the last ranking is the better guide.
    const std::size_t finalSamples = static_cast<std::size_t>(evaluator.remaining()) / population;
    if (reserved == 0 || finalSamples < samples) return individuals.front();
    return rank(std::move(individuals), evaluator, instance, finalSamples).front();
  }

 private:
  template <typename Individual>
  static std::vector<Individual> rank(std::vector<Individual> individuals,
                                      Evaluator<Individual>& evaluator, std::size_t first,
                                      std::size_t count) {
    // In parts, to bound the memory of a long final look.
    constexpr std::size_t kPart = 100;
    std::vector<double> sums(individuals.size());
    for (std::size_t done = 0; done < count; done += kPart) {
      const std::size_t part = std::min(kPart, count - done);
      const std::vector<double> scores = evaluator.evaluateAll(individuals, first + done, part);
      for (std::size_t index = 0; index < sums.size(); ++index) {
        sums[index] +=
            static_cast<double>(part) *
            evaluator.meanOf(std::span(scores).subspan(index * part, part), first + done);
      }
    }
    std::vector<std::size_t> order(individuals.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return sums[index]; });
    std::vector<Individual> ranked;
    ranked.reserve(order.size());
    for (const std::size_t index : order) ranked.push_back(std::move(individuals[index]));
    evaluator.noteBest(ranked.front());
    return ranked;
  }
};

}  // namespace swarmsmith
