#include <doctest/doctest.h>

#include <algorithm>

#include "design/irace/iterated_race.hpp"
#include "design/irace/race.hpp"
#include "design/irace/sampling.hpp"
#include "design/irace/schedule.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::test {
namespace {

using Function = std::function<double(const Configuration&, std::size_t instance)>;

class FunctionEvaluator final : public Evaluator<Configuration> {
 public:
  FunctionEvaluator(std::int64_t budget, Function function)
      : left_(budget), function_(std::move(function)) {}

  std::vector<double> evaluate(std::span<const Trial<Configuration>> trials) override {
    left_ -= std::ssize(trials);
    REQUIRE(left_ >= 0);
    std::vector<double> scores;
    for (const auto& [candidate, instance] : trials)
      scores.push_back(function_(*candidate, instance));
    return scores;
  }
  [[nodiscard]] std::int64_t remaining() const override { return left_; }

 private:
  std::int64_t left_;
  Function function_;
};

std::vector<std::size_t> indicesIn(const reference::Record& record, const std::string& column) {
  std::vector<std::size_t> indices;
  for (const double value : record.numbers(column)) {
    if (value >= 0) indices.push_back(static_cast<std::size_t>(value));
  }
  return indices;
}

double parameterAt(const Configuration& configuration, std::size_t index) {
  return configuration.at(index).value_or(NAN);
}

/// The space of generate.R.
ParameterSpace smallSpace() {
  return {{{"c", {0, 1, 2, 3}, {}, {}, {}},
           {"r", {}, Range::real(0, 20), {}, {}},
           {"i", {}, Range::integer(1, 10), {}, {}}}};
}

void checkSameDistribution(const Moments& ours, const reference::Record& irace,
                           const std::string& name) {
  const double error = ours.sd() * std::sqrt(1 / ours.count() + 1 / irace.number("draws"));
  CHECK(std::abs(ours.mean() - irace.number(name + "_mean")) < 4 * error);
  CHECK(std::abs(ours.sd() - irace.number(name + "_sd")) < 4 * error);
}

}  // namespace

TEST_CASE("a race spends, drops and ranks exactly as irace 3.5 does") {
  const auto records = reference::readRecords(reference::folder() / "r/races.csv");
  REQUIRE(records.size() == 120);
  for (const reference::Record& irace : records) {
    INFO("race ", &irace - records.data());
    const auto costs = irace.table("costs", irace.whole("contestants"));
    const std::size_t count = costs.front().size();
    std::vector<Racer> field(count);
    for (std::size_t index = 0; index < count; ++index) field[index].configuration = {index};
    for (const std::size_t cell : indicesIn(irace, "known")) {
      field[cell % count].scores.resize(cell / count);
      field[cell % count].scores.emplace_back(-costs[cell / count][cell % count]);
    }
    FunctionEvaluator evaluator(10'000, [&](const Configuration& contestant, std::size_t instance) {
      return -costs.at(instance).at(static_cast<std::size_t>(parameterAt(contestant, 0)));
    });
    const RaceRules rules{5, 0.95, irace.whole("survivors"), irace.whole("patience"),
                          irace.whole("budget")};

    std::vector<Finisher> finishers = race(field, indicesIn(irace, "opening"), rules, evaluator);
    std::ranges::stable_sort(finishers, {}, &Finisher::standing);
    CHECK(std::ranges::equal(finishers, indicesIn(irace, "best_first"), {}, &Finisher::contestant));
    CHECK(10'000 - evaluator.remaining() == irace.whole("used"));
  }
}

TEST_CASE("the schedule is that of irace 3.5") {
  const auto records = reference::readRecords(reference::folder() / "r/schedule.csv");
  REQUIRE(records.size() == 60);
  for (const reference::Record& irace : records) {
    const int iterations = defaultIterations(irace.whole("dimensions"));
    const int firstTest = irace.whole("first_test");
    CHECK(iterations == irace.whole("iterations"));
    CHECK(leastRacingBudget(iterations, iterations, firstTest) == irace.whole("least"));
    const IterationPlan plan{irace.whole("iteration"), irace.whole("budget"), irace.whole("elites"),
                             irace.whole("seen")};
    CHECK(candidateCount(plan, firstTest, 1024) == irace.whole("candidates"));
  }
}

TEST_CASE("a sampling model narrows, restarts and draws as that of irace 3.5") {
  const ParameterSpace space = smallSpace();
  SamplingModel model(space);
  Random random(12);
  const auto records = reference::readRecords(reference::folder() / "r/sampling.csv");
  REQUIRE(records.size() == 4);
  for (const reference::Record& irace : records) {
    if (irace.whole("iteration") < 5) {
      model.focusOn({2, 3.5, 9}, (irace.number("iteration") - 1) / 6, 2);
    } else {
      model.widen(2);
    }
    CHECK(model.spread() == doctest::Approx(irace.number("spread")));
    Moments reals;
    Moments wholes;
    Moments isParents;
    for (int draw = 0; draw < 20'000; ++draw) {
      const Configuration drawn = model.sample(random);
      isParents.add(drawn[0] == 2 ? 1 : 0);
      reals.add(parameterAt(drawn, 1));
      wholes.add(parameterAt(drawn, 2));
    }
    CHECK(model.chances(0)[2] == doctest::Approx(irace.numbers("chances")[2]));
    CHECK(std::abs(isParents.mean() - model.chances(0)[2]) < 4 * isParents.standardError());
    checkSameDistribution(reals, irace, "real");
    checkSameDistribution(wholes, irace, "whole");
  }
}

TEST_CASE("configurations are similar within a share of each range") {
  const ParameterSpace space = smallSpace();
  CHECK(areSimilar(space, {2, 3.5, 9}, {2, 3.69, 9}, 0.01));
  CHECK_FALSE(areSimilar(space, {2, 3.5, 9}, {2, 3.71, 9}, 0.01));
  CHECK_FALSE(areSimilar(space, {2, 3.5, 9}, {1, 3.5, 9}, 1));
  CHECK_FALSE(areSimilar(space, {2, 3.5, 9}, {2, 3.5, std::nullopt}, 1));
}

TEST_CASE("iterated racing finds the optimum of a noisy function") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Random random(seed);
    FunctionEvaluator evaluator(3000, [&](const Configuration& x, std::size_t instance) {
      return (x[0] == 3 ? 0 : -3) - std::abs(parameterAt(x, 1) - 14) -
             std::abs(parameterAt(x, 2) - 2) + 100.0 * static_cast<double>(instance % 7) +
             0.3 * random.normal();
    });
    const Configuration best = iteratedRace(smallSpace(), {}, evaluator, random);
    CHECK(best[0] == 3);
    CHECK(std::abs(parameterAt(best, 1) - 14) < 0.5);
    CHECK(best[2] == 2);
    CHECK(evaluator.remaining() < 300);
  }
}

TEST_CASE("iterated racing ends within any budget, even if all scores tie") {
  Random random(13);
  for (int round = 0; round < 300; ++round) {
    IteratedRaceSettings settings;
    settings.iterations = 1 + static_cast<int>(random.below(8));
    settings.survivors = 1 + static_cast<int>(random.below(6));
    settings.firstTest = 2 + static_cast<int>(random.below(12));
    settings.patience = static_cast<int>(random.below(3));
    const std::int64_t budget =
        leastRacingBudget(settings.iterations, settings.survivors, settings.firstTest) +
        static_cast<std::int64_t>(round % 2 == 0 ? 0 : random.below(500));
    FunctionEvaluator evaluator(budget, [&](const Configuration& x, std::size_t /*instance*/) {
      return round % 3 == 0 ? 0 : parameterAt(x, 2) + 3 * random.normal();
    });
    CHECK(iteratedRace(smallSpace(), settings, evaluator, random).size() == 3);
  }
}

}  // namespace swarmsmith::test
