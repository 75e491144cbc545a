#include "design/irace/iterated_race.hpp"

#include <numeric>

#include "core/error.hpp"
#include "design/irace/race.hpp"
#include "design/irace/sampling.hpp"
#include "design/irace/schedule.hpp"

namespace swarmsmith {
namespace {

struct Elite {
  Racer contestant;
  SamplingModel model;
  /// Older configurations have lower ids.
  std::size_t id = 0;
};

/// The elites, best first, followed by the newcomers.
struct Field {
  std::vector<Racer> contestants;
  /// Which elite's model each one has: its own, or its parent's.
  std::vector<std::size_t> lineages;
};

IteratedRaceSettings withDefaults(IteratedRaceSettings settings, const ParameterSpace& space) {
  if (settings.iterations == 0) settings.iterations = defaultIterations(space.dimensions());
  if (settings.survivors == 0) settings.survivors = defaultIterations(space.dimensions());
  if (settings.maxCandidates <= settings.survivors) {
    throw InputError("max_candidates: found {}, expected more than the {} survivors of a race",
                     settings.maxCandidates, settings.survivors);
  }
  return settings;
}

class IteratedRace {
 public:
  IteratedRace(const ParameterSpace& space, const IteratedRaceSettings& settings,
               Evaluator<Configuration>& evaluator, Random& random)
      : space_(&space),
        settings_(withDefaults(settings, space)),
        evaluator_(&evaluator),
        random_(&random),
        uniform_(space) {}

  Configuration run(const std::optional<Configuration>& start) {
    for (int iteration = 1;; ++iteration) {
      const int iterations = std::max(settings_.iterations, iteration);
      const IterationPlan plan{iteration, evaluator_->remaining() / (iterations - iteration + 1),
                               static_cast<int>(elites_.size()), seenInstances()};
      const int candidates = candidateCount(plan, settings_.firstTest, settings_.maxCandidates);
      const int newcomers = candidates - plan.elites;
      if (candidates <= settings_.survivors) break;
      if (std::int64_t{newcomers} * settings_.firstTest + plan.elites > plan.budget) break;

      for (Elite& elite : elites_) {
        elite.model.focusOn(elite.contestant.configuration, (iteration - 1.0) / iterations,
                            newcomers);
      }
      Field field = sampleField(newcomers);
      if (settings_.softRestart && widenWhereAlike(field, newcomers))
        field = sampleField(newcomers);

      if (start && elites_.empty()) field.contestants.front().configuration = *start;

      const RaceRules rules{settings_.firstTest, settings_.confidence, settings_.survivors,
                            settings_.patience,  plan.budget,          0,
                            elites_.empty()};
      const std::vector<Finisher> finishers =
          race(field.contestants, opening(), rules, *evaluator_);
      if (finishers.empty()) break;
      selectElites(field, finishers);
      evaluator_->noteBest(elites_.front().contestant.configuration);
    }
    if (elites_.empty()) throw std::invalid_argument("the budget is too small for one race");
    return elites_.front().contestant.configuration;
  }

 private:
  /// The best elite has run every instance so far.
  [[nodiscard]] int seenInstances() const {
    return elites_.empty() ? 0 : static_cast<int>(elites_.front().contestant.scores.size());
  }

  /// One new instance, then the earlier ones shuffled.
  std::vector<std::size_t> opening() {
    std::vector<std::size_t> instances(static_cast<std::size_t>(seenInstances()) + 1);
    std::iota(instances.rbegin(), instances.rend(), std::size_t{0});
    random_->shuffle(std::span(instances).subspan(1));
    return instances;
  }

  [[nodiscard]] const SamplingModel& modelOf(std::size_t lineage) const {
    return elites_.empty() ? uniform_ : elites_[lineage].model;
  }

  Field sampleField(int newcomers) {
    Field field;
    std::vector<double> weights;
    for (const Elite& elite : elites_) {
      weights.push_back(static_cast<double>(elites_.size() - weights.size()));
      field.lineages.push_back(field.contestants.size());
      field.contestants.push_back(elite.contestant);
    }
    for (int newcomer = 0; newcomer < newcomers; ++newcomer) {
      const std::size_t parent = elites_.empty() ? 0 : random_->weighted(weights);
      field.lineages.push_back(parent);
      field.contestants.push_back({modelOf(parent).sample(*random_), {}});
    }
    return field;
  }

  /// Returns whether any two were alike.
  bool widenWhereAlike(const Field& field, int newcomers) {
    if (elites_.empty()) return false;
    const double tolerance = std::pow(10, -space_->digits);
    std::vector<bool> isNarrow(elites_.size());
    for (std::size_t a = 0; a < field.contestants.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        if (isNarrow[field.lineages[a]] && isNarrow[field.lineages[b]]) continue;
        if (areSimilar(*space_, field.contestants[a].configuration,
                       field.contestants[b].configuration, tolerance)) {
          isNarrow[field.lineages[a]] = true;
          isNarrow[field.lineages[b]] = true;
        }
      }
    }
    for (std::size_t elite = 0; elite < elites_.size(); ++elite) {
      if (isNarrow[elite]) elites_[elite].model.widen(newcomers);
    }
    return std::ranges::find(isNarrow, true) != isNarrow.end();
  }

  /// The best finishers. Among copies and ties, the oldest wins.
  void selectElites(Field& field, std::vector<Finisher> finishers) {
    const auto idOf = [&](const Finisher& finisher) {
      const std::size_t index = finisher.contestant;
      return index < elites_.size() ? elites_[index].id : nextId_ + index;
    };
    const auto configurationOf = [&](const Finisher& finisher) -> const Configuration& {
      return field.contestants[finisher.contestant].configuration;
    };
    std::ranges::sort(finishers, {}, idOf);
    std::vector<Finisher> best;
    for (const Finisher& finisher : finishers) {
      if (std::ranges::find(best, configurationOf(finisher), configurationOf) == best.end()) {
        best.push_back(finisher);
      }
    }
    std::ranges::stable_sort(best, {}, &Finisher::standing);
    best.resize(std::min(best.size(), static_cast<std::size_t>(settings_.survivors)));

    std::vector<Elite> elites;
    elites.reserve(best.size());
    for (const Finisher& finisher : best) {
      elites.push_back({std::move(field.contestants[finisher.contestant]),
                        modelOf(field.lineages[finisher.contestant]), idOf(finisher)});
    }
    nextId_ += field.contestants.size();
    elites_ = std::move(elites);
  }

  const ParameterSpace* space_;
  IteratedRaceSettings settings_;
  Evaluator<Configuration>* evaluator_;
  Random* random_;
  SamplingModel uniform_;
  std::vector<Elite> elites_;
  std::size_t nextId_ = 0;
};

class IteratedRaceOptimiser final : public Optimiser {
 public:
  explicit IteratedRaceOptimiser(const IteratedRaceSettings& settings) : settings_(settings) {}

  [[nodiscard]] std::int64_t leastBudget() const override {
    return leastRacingBudget(settings_.iterations, settings_.survivors, settings_.firstTest);
  }

  [[nodiscard]] Controller optimise(const Search& search) const override {
    DecodingEvaluator<Configuration> evaluator = search.configurations();
    return search.architecture.decode(
        iteratedRace(search.space(), settings_, evaluator, search.random, search.startValues()));
  }

 private:
  IteratedRaceSettings settings_;
};

}  // namespace

Configuration iteratedRace(const ParameterSpace& space, const IteratedRaceSettings& settings,
                           Evaluator<Configuration>& evaluator, Random& random,
                           const std::optional<Configuration>& start) {
  return IteratedRace(space, settings, evaluator, random).run(start);
}

std::unique_ptr<Optimiser> readIteratedRace(Settings& settings, const Architecture& architecture) {
  IteratedRaceSettings read;
  read.iterations = settings.integer(
      "iterations", read.iterations, 0, 1000,
      "irace's nbIterations; more follow while budget remains. 0 is 2 + log2 of the parameters.");
  read.survivors = settings.integer(
      "survivors", read.survivors, 0, 1000,
      "irace's minNbSurvival: a race ends at this many. 0 is 2 + log2 of the parameters.");
  read.firstTest = readFirstTest(settings);
  read.confidence = readConfidence(settings);
  read.patience = settings.integer(
      "patience", read.patience, 0, 1000,
      "irace's elitistLimit: tests in a row that drop nobody before a race ends. 0 is never.");
  read.maxCandidates =
      settings.integer("max_candidates", read.maxCandidates, 2, 10'000, "In one race.");
  read.softRestart = settings.flag("soft_restart", read.softRestart,
                                   "Whether to widen the sampling when candidates come out alike.");
  return std::make_unique<IteratedRaceOptimiser>(withDefaults(read, architecture.parameterSpace()));
}

}  // namespace swarmsmith
