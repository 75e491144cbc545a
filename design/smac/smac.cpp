#include "design/smac/smac.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <list>
#include <numeric>
#include <unordered_set>

#include "design/smac/surrogate.hpp"
#include "stats/moments.hpp"

namespace swarmsmith {
namespace {

struct SmacSettings {
  SurrogateSettings surrogate;
  double randomShare = 0;
  bool alternates = false;
  std::size_t maxIncumbentRuns = 0;
  std::size_t challengers = 0;
  double refitShare = 0;
  std::int64_t refitEpisodes = 0;
  std::size_t maxRows = 0;
};

/// A configuration with its runs.
struct Entrant {
  Configuration configuration;
  std::vector<std::size_t> instances;
  std::vector<double> scores;
};

class SmacRun {
 public:
  SmacRun(const SmacSettings& settings, const ParameterSpace& space,
          Evaluator<Configuration>& evaluator, Random& random)
      : settings_(settings), space_(&space), evaluator_(&evaluator), random_(&random) {}

  Configuration run(Configuration start) {
    const std::int64_t budget = evaluator_->remaining();
    seen_.insert(hashOf(start));
    incumbent_.configuration = std::move(start);
    std::int64_t nextFit = kLeastRefitEpisodes;
    while (evaluator_->remaining() > 0) {
      const std::int64_t used = budget - evaluator_->remaining();
      if (used >= nextFit) {
        refit();
        nextFit = used + std::min(settings_.refitEpisodes,
                                  std::max(kLeastRefitEpisodes,
                                           static_cast<std::int64_t>(settings_.refitShare *
                                                                     static_cast<double>(used))));
      }
      if (!intensify()) break;
      evaluator_->noteBest(incumbent_.configuration);
    }
    return incumbent_.configuration;
  }

 private:
  static constexpr std::int64_t kLeastRefitEpisodes = 20;

  static std::uint64_t hashOf(const Configuration& configuration) {
    std::uint64_t hash = 0;
    for (const std::optional<double>& value : configuration) {
      hash = hash * kGoldenGamma + (value ? scramble(std::bit_cast<std::uint64_t>(*value) + 1) : 0);
    }
    return hash;
  }

  /// Half of what is kept has the most runs, and the rest is drawn evenly from all that there were.
  void forgetSome() {
    if (retired_.size() <= settings_.maxRows) return;
    std::ranges::stable_sort(retired_, std::greater{},
                             [](const Entrant& entrant) { return entrant.scores.size(); });
    random_->shuffle(std::span(retired_).subspan(settings_.maxRows / 2));
    retired_.resize(settings_.maxRows);
  }

  void refit() {
    forgetSome();
    std::vector<Evidence> evidence;
    const auto add = [&](const Entrant& entrant) {
      Moments scores;
      for (std::size_t run = 0; run < entrant.scores.size(); ++run)
        scores.add(evaluator_->rescaled(entrant.scores[run], entrant.instances[run]));
      const double runs = scores.count();
      evidence.push_back({&entrant.configuration, scores.mean(), static_cast<int>(runs),
                          runs > 1 ? scores.sd() * scores.sd() * (runs - 1) / runs : 0});
    };
    add(incumbent_);
    std::ranges::for_each(challengers_, add);
    std::ranges::for_each(retired_, add);
    surrogate_.emplace(*space_, settings_.surrogate, evidence, random_->bits());
    proposals_.clear();
  }

  Configuration propose() {
    const bool isRandom =
        settings_.alternates ? ++proposed_ % 2 == 0 : random_->happens(settings_.randomShare);
    if (isRandom || !surrogate_) return space_->sample(*random_);
    if (proposals_.empty()) {
      // The better half of each lot.
      std::vector<Configuration> lot = surrogate_->propose(2 * kProposalsAtOnce, random_->bits());
      proposals_.assign(lot.begin(), lot.begin() + kProposalsAtOnce);
    }
    Configuration next = std::move(proposals_.front());
    proposals_.pop_front();
    return next;
  }

  /// Fills the field with configurations that have not been run. Returns how many entered.
  std::size_t admitChallengers() {
    constexpr int kMostRepeats = 100;
    const std::size_t before = challengers_.size();
    for (int repeats = 0; challengers_.size() < settings_.challengers && repeats < kMostRepeats;) {
      Configuration configuration = propose();
      if (seen_.insert(hashOf(configuration)).second) {
        challengers_.push_back({std::move(configuration), {}, {}});
      } else {
        ++repeats;
      }
    }
    return challengers_.size() - before;
  }

  /// Doubles its runs, plus one, on instances drawn from those that only the incumbent has.
  void planRuns(Entrant& challenger, std::vector<Trial<Configuration>>& trials) {
    std::vector<bool> isRun(incumbent_.instances.size());
    for (const std::size_t instance : challenger.instances) isRun[instance] = true;
    const std::size_t wanted = std::min(2 * challenger.instances.size() + 1, isRun.size());
    while (challenger.instances.size() < wanted && std::ssize(trials) < evaluator_->remaining()) {
      const std::size_t instance = random_->below(isRun.size());
      if (isRun[instance]) continue;
      isRun[instance] = true;
      challenger.instances.push_back(instance);
      trials.push_back({&challenger.configuration, instance});
    }
  }

  /// One round for all challengers at once. False if there are none.
  bool intensify() {
    std::vector<Trial<Configuration>> trials;
    // The incumbent gets one more run for each new challenger.
    const std::size_t wanted =
        std::min(settings_.maxIncumbentRuns, incumbent_.instances.size() + admitChallengers());
    if (challengers_.empty()) return false;
    while (incumbent_.instances.size() < wanted && std::ssize(trials) < evaluator_->remaining()) {
      trials.push_back({&incumbent_.configuration, incumbent_.instances.size()});
      incumbent_.instances.push_back(incumbent_.instances.size());
    }
    for (Entrant& challenger : challengers_) planRuns(challenger, trials);

    const std::vector<double> scores = evaluator_->evaluate(trials);
    auto next = scores.begin();
    const auto collect = [&](Entrant& entrant) {
      while (entrant.scores.size() < entrant.instances.size()) entrant.scores.push_back(*next++);
    };
    collect(incumbent_);
    std::ranges::for_each(challengers_, collect);
    std::erase_if(challengers_, [&](Entrant& challenger) { return judge(challenger); });
    return true;
  }

  /// Whether its race is over, by losing or by taking the incumbent's place.
  bool judge(Entrant& challenger) {
    double lead = 0;
    for (std::size_t run = 0; run < challenger.scores.size(); ++run) {
      const std::size_t instance = challenger.instances[run];
      lead += evaluator_->rescaled(challenger.scores[run], instance) -
              evaluator_->rescaled(incumbent_.scores[instance], instance);
    }
    const bool hasAllRuns = challenger.scores.size() == incumbent_.scores.size();
    if (lead >= 0 && !hasAllRuns) return false;
    if (lead > 0) {
      std::vector<double> byInstance(challenger.scores.size());
      for (std::size_t run = 0; run < byInstance.size(); ++run)
        byInstance[challenger.instances[run]] = challenger.scores[run];
      challenger.scores = std::move(byInstance);
      challenger.instances = incumbent_.instances;
      std::swap(challenger, incumbent_);
    }
    retired_.push_back(std::move(challenger));
    return true;
  }

  static constexpr std::ptrdiff_t kProposalsAtOnce = 8;

  SmacSettings settings_;
  const ParameterSpace* space_;
  Evaluator<Configuration>* evaluator_;
  Random* random_;
  /// It has run the instances 0, 1, 2, ... in that order.
  Entrant incumbent_;
  std::list<Entrant> challengers_;
  std::vector<Entrant> retired_;
  std::unordered_set<std::uint64_t> seen_;
  std::optional<Surrogate> surrogate_;
  std::deque<Configuration> proposals_;
  std::uint64_t proposed_ = 0;
};

class Smac final : public Optimiser {
 public:
  explicit Smac(Settings& settings) {
    const auto count = [&](std::string_view key, int fallback, int low, int high,
                           std::string_view meaning) {
      return static_cast<std::size_t>(settings.integer(key, fallback, low, high, meaning));
    };
    settings_.surrogate = SurrogateSettings::read(settings);
    settings_.alternates =
        settings.flag("alternate", false,
                      "Whether exactly every second challenger is random, whatever random_share.");
    settings_.randomShare =
        settings.chance("random_share", 0.5, "The chance that a challenger is random.");
    settings_.maxIncumbentRuns = count("max_incumbent_runs", 2000, 1, 100'000,
                                       "A challenger needs as many to take its place.");
    settings_.challengers = count("challengers", 8, 1, 1000, "Raced at once.");
    settings_.refitShare = settings.chance(
        "refit_share", 0.05, "The forest is fitted again after this share of the episodes so far,");
    settings_.refitEpisodes = settings.integer("refit_episodes", 1000, 1, 1'000'000,
                                               "or after this many, if that is sooner.");
    settings_.maxRows = count("max_rows", 2000, 2, 100'000, "Configurations kept for the forest.");
  }

  [[nodiscard]] std::int64_t leastBudget() const override { return 2; }

  [[nodiscard]] Controller optimise(const Search& search) const override {
    const ParameterSpace& space = search.space();
    Configuration start = search.startValues().value_or(space.lowest());
    if (!space.allows(start)) start = space.sample(search.random);
    DecodingEvaluator<Configuration> evaluator = search.configurations();
    return search.architecture.decode(
        SmacRun(settings_, space, evaluator, search.random).run(std::move(start)));
  }

 private:
  SmacSettings settings_;
};

}  // namespace

std::unique_ptr<Optimiser> readSmac(Settings& settings, const Architecture& /*architecture*/) {
  return std::make_unique<Smac>(settings);
}

}  // namespace swarmsmith
