#include "stats/analysis/pair_tests.hpp"

#include <algorithm>
#include <cmath>

#include "stats/wilcoxon.hpp"

namespace swarmsmith {
namespace {

std::vector<double> rounded(std::vector<double> values) {
  std::ranges::transform(values, values.begin(), roundedForRanking);
  return values;
}

std::vector<double> scaledValues(const Sample& sample, const Scales& scales) {
  std::vector<double> values;
  values.reserve(sample.means.size());
  for (const BlockMean& mean : sample.means)
    values.push_back(scales.apply(mean.value, mean.mission));
  return values;
}

}  // namespace

bool PairTest::hasEnoughBlocks(std::size_t tests) const {
  // Two of all the equally likely outcomes are the most extreme.
  double outcomes = 1;
  for (std::size_t block = 1; block <= n && outcomes < 1e18; ++block)
    outcomes *= nOfB ? static_cast<double>(*nOfB + block) / static_cast<double>(block) : 2;
  return 2 / outcomes * static_cast<double>(tests) < kAlpha;
}

Fields PairTest::fields() const {
  Fields all{{"a", a}, {"b", b}, {"n", countValue(n)}};
  if (nOfB) all.emplace_back("n_b", countValue(*nOfB));
  const std::string& ahead = effectSize > 0 ? a : b;
  return all +
         Fields{{"statistic", statistic},
                {"p_value", pValue},
                {"p_adjusted", pAdjusted},
                {"distribution", isExact ? "exact" : "normal"},
                {"effect_size", effectSize}} +
         estimateFields("shift", shift) +
         Fields{{"scale", std::string(scale)},
                {"better", isSignificant() ? Value(ahead) : Value()}};
}

PairTest pairedTest(const Question& question, const Protocol& protocol, const Sample& a,
                    const Sample& b) {
  const CompleteBlocks blocks(question, protocol, std::array{&a.means, &b.means});
  PairTest test{a.name, b.name, blocks.size()};
  test.leftOut = blocks.leftOut;
  if (test.n == 0) return test;
  std::vector<double> differences(test.n);
  for (std::size_t block = 0; block < test.n; ++block) {
    differences[block] = differenceOf(blocks.values[0][block], blocks.values[1][block]) /
                         protocol.scales->unitOf(blocks.missions[block]);
  }
  const SignedRankTest ranks = signedRankTest(rounded(differences));
  test.statistic = ranks.statistic;
  test.pValue = ranks.pValue;
  test.isExact = ranks.isExact;
  test.areAllEqual = ranks.pairs == 0;
  test.effectSize = test.areAllEqual ? 0 : ranks.statistic / ranks.expected() - 1;
  test.scale = protocol.scales->name();
  const auto isSign = [](double difference) {
    return difference == 0 || differenceOf(std::abs(difference), 1) == 0;
  };
  test.hasOnlySigns =
      !protocol.scales->isNone() && !test.areAllEqual && std::ranges::all_of(differences, isSign);
  test.shift = pairedShift(std::move(differences));
  return test;
}

PairTest unpairedTest(const Protocol& protocol, const Sample& a, const Sample& b) {
  const std::vector<double> ofA = scaledValues(a, *protocol.scales);
  const std::vector<double> ofB = scaledValues(b, *protocol.scales);
  PairTest test{a.name, b.name, ofB.empty() ? 0 : ofA.size(), ofB.size()};
  if (test.n == 0) return test;
  const RankSumTest ranks = rankSumTest(rounded(ofA), rounded(ofB));
  test.statistic = ranks.statistic;
  test.pValue = ranks.pValue;
  test.isExact = ranks.isExact;
  const auto isLikeFirst = [&](double value) { return differenceOf(value, ofA.front()) == 0; };
  test.areAllEqual = std::ranges::all_of(ofA, isLikeFirst) && std::ranges::all_of(ofB, isLikeFirst);
  test.effectSize = 2 * ranks.statistic / static_cast<double>(ofA.size() * ofB.size()) - 1;
  test.scale = protocol.scales->name();
  test.shift = unpairedShift(ofA, ofB);
  return test;
}

void adjustTogether(std::span<PairTest> tests) {
  std::vector<double> pValues(tests.size());
  std::ranges::transform(tests, pValues.begin(), &PairTest::pValue);
  const std::vector<double> adjusted = holmAdjusted(pValues);
  for (std::size_t index = 0; index < tests.size(); ++index)
    tests[index].pAdjusted = adjusted[index];
}

}  // namespace swarmsmith
