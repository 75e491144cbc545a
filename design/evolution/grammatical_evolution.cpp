#include "design/evolution/grammatical_evolution.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "core/builtins.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "design/evolution/generations.hpp"
#include "design/evolution/grammar.hpp"

namespace swarmsmith {
namespace {

struct Genotype {
  std::vector<int> codons;
  std::size_t used = 0;
  Controller controller;
};

class GrammaticalEvolution final : public Optimiser {
 public:
  GrammaticalEvolution(Settings& settings, const Architecture& architecture)
      : source_(settings.source("grammar", "grammar", "maple-trees",
                                "A BNF file that derives controllers.")),
        grammar_(loadSource("grammar", source_), source_),
        generations_(Generations::read(settings, 100, 1, 0.1)),
        selected_(settings.number("selection", 0.5, Range::positive(1),
                                  "The share of a generation from which parents come.")),
        crossover_(settings.chance("crossover", 0.9,
                                   "The chance of joining two parents, each cut at a used codon.")),
        flip_(settings.chance("codon_mutation", 0.01, "The chance of drawing each codon anew.")),
        codonValues_(static_cast<std::size_t>(
            settings.integer("codon_size", 1000, 2, 1'000'000, "How many values a codon has."))) {
    constexpr int kTrials = 200;
    Random random(0);
    std::string problem;
    for (int trial = 0; trial < kTrials; ++trial) {
      if (express(randomCodons(random), architecture, problem)) return;
    }
    settings.fail(
        "grammar",
        fmt::format("none of {} derivations is a controller of this architecture; in the last, {}",
                    kTrials, problem));
  }

  [[nodiscard]] std::int64_t leastBudget() const override { return generations_.cost(); }
  [[nodiscard]] bool takesStart() const override { return false; }

  [[nodiscard]] Controller optimise(const Search& search) const override {
    std::vector<Genotype> population;
    std::string problem;
    while (population.size() < generations_.population) {
      std::optional<Genotype> drawn =
          express(randomCodons(search.random), search.architecture, problem);
      if (!drawn) continue;
      // As in PonyGE2, a tail of half the used length gives changes room.
      drawn->codons.resize(std::min(drawn->codons.size(), drawn->used + drawn->used / 2 + 1));
      population.push_back(std::move(*drawn));
    }
    DecodingEvaluator<Genotype> evaluator(search.evaluator, &Genotype::controller);
    return generations_
        .evolve(std::move(population), evaluator,
                [&](const std::vector<Genotype>& ranked) { return breed(ranked, search); })
        .controller;
  }

 private:
  static constexpr std::size_t kMostCodons = 1000;

  [[nodiscard]] std::vector<int> randomCodons(Random& random) const {
    std::vector<int> codons(kMostCodons);
    for (int& codon : codons) codon = static_cast<int>(random.below(codonValues_));
    return codons;
  }

  /// Nothing, and the `problem`, unless the codons derive a controller of the architecture.
  std::optional<Genotype> express(std::vector<int> codons, const Architecture& architecture,
                                  std::string& problem) const {
    const std::optional<Grammar::Derivation> derivation = grammar_.derive(codons);
    problem = "the derivation does not end";
    if (!derivation) return std::nullopt;
    try {
      Controller controller =
          architecture.adopt(parseController(derivation->text, inQuotes(derivation->text)));
      problem = architecture.findProblem(controller);
      if (problem.empty())
        return Genotype{std::move(codons), derivation->codonsUsed, std::move(controller)};
    } catch (const InputError& error) {
      problem = error.what();
    }
    return std::nullopt;
  }

  /// Invalid children are drawn again, so that they cost no episodes and no place.
  [[nodiscard]] Genotype breed(const std::vector<Genotype>& ranked, const Search& search) const {
    constexpr int kTries = 50;
    Random& random = search.random;
    const auto parents = std::span(ranked).first(std::max<std::size_t>(
        1, static_cast<std::size_t>(selected_ * static_cast<double>(ranked.size()))));
    const auto cutOf = [&](const Genotype& parent) {
      return static_cast<std::ptrdiff_t>(1 + random.below(std::max<std::size_t>(1, parent.used)));
    };
    std::string problem;
    for (int tried = 0; tried < kTries; ++tried) {
      const Genotype& parent = random.pick(parents);
      std::vector<int> codons = parent.codons;
      if (random.happens(crossover_)) {
        const Genotype& mate = random.pick(parents);
        codons.erase(codons.begin() + cutOf(parent), codons.end());
        codons.insert(codons.end(), mate.codons.begin() + cutOf(mate), mate.codons.end());
        codons.resize(std::min(codons.size(), kMostCodons));
      }
      for (int& codon : codons) {
        if (random.happens(flip_)) codon = static_cast<int>(random.below(codonValues_));
      }
      if (std::optional<Genotype> child = express(std::move(codons), search.architecture, problem))
        return std::move(*child);
    }
    return random.pick(parents);
  }

  std::string source_;
  Grammar grammar_;
  Generations generations_;
  double selected_;
  double crossover_;
  double flip_;
  std::size_t codonValues_;
};

}  // namespace

std::unique_ptr<Optimiser> readGrammaticalEvolution(Settings& settings,
                                                    const Architecture& architecture) {
  return std::make_unique<GrammaticalEvolution>(settings, architecture);
}

}  // namespace swarmsmith
