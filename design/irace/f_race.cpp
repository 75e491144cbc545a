#include "design/irace/f_race.hpp"

#include <algorithm>

#include "design/irace/race.hpp"

namespace swarmsmith {
namespace {

class FRace final : public Optimiser {
 public:
  explicit FRace(Settings& settings)
      : rules_{readFirstTest(settings),
               readConfidence(settings),
               1,
               0,
               0,
               settings.chance(
                   "test_spacing", 0.1,
                   "Between two tests, run this share of the instances so far, or else one."),
               true},
        episodesEach_(settings.integer("episodes_per_candidate", 20, 2, 100'000,
                                       "The budget over this is the number of candidates.")),
        maxCandidates_(
            settings.integer("max_candidates", 20'000, 2, 100'000, "However large the budget.")) {
    if (episodesEach_ < rules_.firstTest)
      settings.fail("episodes_per_candidate", "expected at least first_test");
  }

  [[nodiscard]] std::int64_t leastBudget() const override { return 2 * episodesEach_; }

  [[nodiscard]] Controller optimise(const Search& search) const override {
    DecodingEvaluator<Configuration> evaluator = search.configurations();
    std::vector<Racer> field;
    if (const auto start = search.startValues()) field.push_back({*start, {}});
    while (std::ssize(field) < std::min(maxCandidates_, evaluator.remaining() / episodesEach_)) {
      field.push_back({search.space().sample(search.random), {}});
    }
    RaceRules rules = rules_;
    rules.budget = evaluator.remaining();
    const Finisher winner =
        std::ranges::min(race(field, {}, rules, evaluator), {}, &Finisher::standing);
    return search.architecture.decode(field[winner.contestant].configuration);
  }

 private:
  RaceRules rules_;
  std::int64_t episodesEach_;
  std::int64_t maxCandidates_;
};

}  // namespace

std::unique_ptr<Optimiser> readFRace(Settings& settings, const Architecture& /*architecture*/) {
  return std::make_unique<FRace>(settings);
}

}  // namespace swarmsmith
