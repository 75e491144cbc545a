#include "design/evolution/evostick.hpp"

#include "design/evolution/generations.hpp"

namespace swarmsmith {
namespace {

class EvoStick final : public Optimiser {
 public:
  explicit EvoStick(Settings& settings)
      : generations_(Generations::read(settings, 100, 20, 0.2)),
        initialSpread_(settings.number("initial_spread", 1, Range::real(0, 1e6),
                                       "First weights are uniform within this of 0.")),
        power_(settings.number("mutation_power", 1, Range::positive(1e6),
                               "A mutation is uniform within this of 0.")) {}

  [[nodiscard]] std::int64_t leastBudget() const override { return generations_.cost(); }

  [[nodiscard]] Controller optimise(const Search& search) const override {
    std::vector<Configuration> population;
    const std::optional<Configuration> start = search.startValues();
    if (start) population.push_back(*start);
    while (population.size() < generations_.population)
      population.push_back(start ? mutated(*start, search) : initial(search));
    DecodingEvaluator<Configuration> evaluator = search.configurations();
    return search.architecture.decode(generations_.evolve(
        std::move(population), evaluator, [&](const std::vector<Configuration>& ranked) {
          return mutated(ranked[search.random.below(generations_.elites)], search);
        }));
  }

 private:
  [[nodiscard]] Configuration initial(const Search& search) const {
    Configuration weights;
    for (const Parameter& weight : search.space().parameters) {
      weights.emplace_back(roundInto(weight.range,
                                     search.random.uniform(-initialSpread_, initialSpread_),
                                     search.space().digits));
    }
    return weights;
  }

  /// NEAT's weight mutation. It is harsher on half the genomes, and on the last fifth of the genes.
  [[nodiscard]] Configuration mutated(Configuration weights, const Search& search) const {
    const bool isSevere = search.random.happens(0.5);
    for (std::size_t gene = 0; gene < weights.size(); ++gene) {
      const double mildChance = 5 * gene > 4 * weights.size() ? 0.5 : 1;
      const double addChance = isSevere ? 0.7 : mildChance;
      const double change = search.random.uniform(-power_, power_);
      const double draw = search.random.uniform();
      if (draw >= addChance + 0.2) continue;
      const double base = draw < addChance ? weights[gene].value_or(0) : 0;
      weights[gene] =
          roundInto(search.space().parameters[gene].range, base + change, search.space().digits);
    }
    return weights;
  }

  Generations generations_;
  double initialSpread_;
  double power_;
};

}  // namespace

std::unique_ptr<Optimiser> readEvoStick(Settings& settings, const Architecture& /*architecture*/) {
  return std::make_unique<EvoStick>(settings);
}

}  // namespace swarmsmith
