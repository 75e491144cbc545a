#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "core/random.hpp"
#include "stats/friedman.hpp"
#include "tests/reference/reference.hpp"
#include "tests/stats/analyses.hpp"

namespace swarmsmith::test {
namespace {

/// R has NaN where all scores are equal, and we have `ifUndefined`.
void checkEqual(double ours, double theirs, double ifUndefined = kUnknown, double scale = 1e-300) {
  CHECK(ours ==
        doctest::Approx(std::isnan(theirs) ? ifUndefined : theirs).epsilon(1e-9).scale(scale));
}

void checkFields(const Fields& fields, const std::vector<const char*>& names,
                 const std::vector<double>& theirs) {
  REQUIRE(names.size() == theirs.size());
  for (std::size_t index = 0; index < names.size(); ++index)
    checkEqual(numberOf(fields, names[index]), theirs[index], kUnknown, 1);
}

struct Simulated {
  int missions = 1;
  int methods = 2;
  int designs = 1;
  int assessments = 1;
  /// How much methods differ from mission to mission, though not on average.
  double interaction = 0;
};

/// Designs vary far more than their assessments, and missions have scales of their own.
ScoreSet nullStudy(const Simulated& shape, Random& random) {
  std::string csv = "mission,method,run,model,score\n";
  for (int mission = 0; mission < shape.missions; ++mission) {
    const double scale = std::pow(10, random.uniform(-1, 4));
    for (int method = 0; method < shape.methods; ++method) {
      const std::array suitability{shape.interaction * random.normal(),
                                   shape.interaction * random.normal()};
      for (int run = 0; run < shape.designs; ++run) {
        const double quality = std::exp(random.normal() / 2);
        const double drop = random.uniform();
        for (int episode = 0; episode < shape.assessments; ++episode) {
          csv += fmt::format("{},{},{},design,{:.6g}\n{},{},{},real,{:.6g}\n", mission, method, run,
                             scale * (quality + suitability[0] + 0.1 * random.normal()), mission,
                             method, run,
                             scale * (quality + suitability[1] - drop + 0.1 * random.normal()));
        }
      }
    }
  }
  return csvScores(csv);
}

bool anyHas(const std::vector<Fields>& rows, const char* field) {
  return std::ranges::any_of(rows,
                             [&](const Fields& row) { return fieldOf(row, field) != Value(); });
}

}  // namespace

TEST_CASE("Wilcoxon's tests, their intervals and the summary agree with R") {
  int intervals = 0;
  const auto records = reference::readRecords(reference::folder() / "r/pairs.csv");
  REQUIRE(records.size() == 300);
  for (const reference::Record& r : records) {
    const ScoreSet scores = csvScores(csvOfMethods({r.numbers("a"), r.numbers("b")}));
    const Fields facts =
        wilcoxonFindings(Question(scores), {"a", "b", r.whole("paired") == 1}).items.at(0).facts;
    CHECK(numberOf(facts, "statistic") == r.number("statistic"));
    checkEqual(numberOf(facts, "p_value"), r.number("p"), 1);
    CHECK((toText(fieldOf(facts, "distribution")) == "exact") == (r.whole("exact") == 1));
    checkFields(facts, {"shift"}, r.numbers("shift"));
    // R also gives an interval where the values are too few for 95%.
    if (r.whole("exact") == 1 && !std::isnan(numberOf(facts, "ci_low"))) {
      checkFields(facts, {"ci_low", "ci_high"}, r.numbers("interval"));
      ++intervals;
    }
    checkFields(summarise(Question(scores), false).items.at(0).facts,
                {"mean", "ci_low", "ci_high", "q1", "median", "q3"}, r.numbers("summary"));
  }
  CHECK(intervals > 40);
}

TEST_CASE(
    "Friedman's test and Holm's correction agree with R, and Conover's with scikit-posthocs") {
  const auto records = reference::readRecords(reference::folder() / "r/blocks.csv");
  const auto conover = reference::readRecords(reference::folder() / "r/conover.csv");
  REQUIRE(records.size() == 160);
  for (std::size_t table = 0; table < records.size(); ++table) {
    const reference::Record& r = records[table];
    std::vector<std::vector<double>> methods(static_cast<std::size_t>(r.whole("treatments")));
    for (const Block& block : r.table("values", r.whole("treatments"))) {
      for (std::size_t method = 0; method < block.size(); ++method)
        methods[method].push_back(block[method]);
    }
    const ScoreSet scores = csvScores(csvOfMethods(methods));
    const Finding friedman = friedmanFindings(Question(scores)).items.at(0);
    checkEqual(numberOf(friedman.facts, "statistic"), r.number("statistic"), 0);
    checkEqual(numberOf(friedman.facts, "p_value"), r.number("p"), 1);
    for (const Fields& row : friedman.sheets.at(0).rows)
      checkEqual(
          numberOf(row, "rank"),
          r.numbers("ranks").at(static_cast<std::size_t>(toText(fieldOf(row, "method"))[0] - 'a')));

    const bool allAgree =
        !(friedmanTest(r.table("values", r.whole("treatments"))).criticalDifference(0.95) > 0);
    const Findings pairs = wilcoxonFindings(Question(scores));
    for (std::size_t pair = 0; pair < r.numbers("holm").size(); ++pair) {
      checkEqual(numberOf(pairs.items.at(pair).facts, "p_adjusted"), r.numbers("holm")[pair]);
      // Where all blocks agree, theirs divides by 0, or by what rounding leaves of it.
      if (allAgree) continue;
      const Fields& row = friedman.sheets.at(1).rows.at(pair);
      checkEqual(numberOf(row, "p_value"), conover[table].numbers("p").at(pair));
      checkEqual(numberOf(row, "p_adjusted"), conover[table].numbers("holm").at(pair));
    }
  }
}

TEST_CASE("the shift is the median of all pairs, with or without ties") {
  Random random(1);
  constexpr std::array kGrains{1e-9, 0.1, 3.0};
  for (int round = 0; round < 300; ++round) {
    const double grain = random.pick(kGrains);
    std::vector<double> values(1 + random.below(150));
    for (double& value : values) value = std::round(std::pow(random.normal(), 3) / grain) * grain;
    std::vector<double> means;
    for (std::size_t a = 0; a < values.size(); ++a) {
      for (std::size_t b = a; b < values.size(); ++b) means.push_back((values[a] + values[b]) / 2);
    }
    std::ranges::sort(means);
    checkEqual(pairedShift(values).value, quantileOf(means, 0.5), kUnknown, 1e-3);
  }
}

TEST_CASE("Friedman's exact p-values are those of the published tables") {
  // Three treatments in four blocks: a statistic of 6 has 0.069, and one of 8 has 0.0046.
  const Block order{1, 2, 3};
  const std::vector<Block> nearly{order, order, {1, 3, 2}, {1, 3, 2}};
  CHECK(friedmanTest(nearly).statistic == doctest::Approx(6));
  CHECK(exactFriedmanPValue(nearly).value_or(0) == doctest::Approx(90.0 / 1296));
  CHECK(exactFriedmanPValue(std::vector(4, order)).value_or(0) == doctest::Approx(6.0 / 1296));
}

TEST_CASE("without a true difference, no default test rejects in more than 130 of 2000 studies") {
  Random random(1);
  for (const Simulated& shape :
       {Simulated{1, 2, 10, 1}, Simulated{1, 3, 10, 10}, Simulated{12, 2, 1, 1},
        Simulated{10, 3, 3, 2, 1}, Simulated{4, 3, 5, 1, 1}}) {
    std::array<int, 4> rejections{};
    for (int study = 0; study < 2000; ++study) {
      const ScoreSet scores = nullStudy(shape, random);
      Question question(scores);
      rejections[0] +=
          anyHas(gapFindings(question).items.at(0).sheets.at(1).rows, "drops_more") ? 1 : 0;
      question.cells = question.slices().at(0).cells;
      for (const bool isPaired : {true, false}) {
        std::vector<Fields> rows;
        for (const Finding& finding : wilcoxonFindings(question, {{}, {}, isPaired}).items)
          rows.push_back(finding.facts);
        rejections.at(isPaired ? 1 : 2) += anyHas(rows, "better") ? 1 : 0;
      }
      rejections[3] +=
          toText(fieldOf(friedmanFindings(question).items.at(0).facts, "significant")) == "yes" ? 1
                                                                                                : 0;
    }
    MESSAGE(fmt::format("gap {}, signed-rank {}, rank-sum {}, Friedman {}", rejections[0],
                        rejections[1], rejections[2], rejections[3]));
    CHECK(std::ranges::max(rejections) <= 130);
    CHECK(rejections[3] > 20);
  }
}

}  // namespace swarmsmith::test
