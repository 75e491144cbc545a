#include "stats/wilcoxon.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "stats/ranks.hpp"

namespace swarmsmith {
namespace {

std::vector<double> cumulativeShares(std::vector<double> counts) {
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  const double total = counts.back();
  for (double& count : counts) count /= total;
  return counts;
}

double exactPValue(const std::vector<double>& distribution, double expected, double statistic) {
  const auto nearerTail = static_cast<std::size_t>(expected - std::abs(statistic - expected));
  return std::min(1.0, 2 * distribution.at(nearerTail));
}

double normalPValue(double expected, double variance, double statistic) {
  const double excess = std::abs(statistic - expected) - 0.5;
  return excess <= 0 ? 1 : std::erfc(excess / std::sqrt(2 * variance));
}

}  // namespace

std::vector<double> signedRankDistribution(std::size_t pairs) {
  // How many subsets of the ranks have each sum.
  std::vector<double> subsets(pairs * (pairs + 1) / 2 + 1);
  subsets[0] = 1;
  for (std::size_t rank = 1; rank <= pairs; ++rank) {
    for (std::size_t sum = rank * (rank + 1) / 2; sum >= rank; --sum)
      subsets[sum] += subsets[sum - rank];
  }
  return cumulativeShares(std::move(subsets));
}

std::vector<double> rankSumDistribution(std::size_t sizeA, std::size_t sizeB) {
  // orders[a][w]: the orders of a values among the b so far that give w. The largest is of A or of
  // B.
  std::vector<std::vector<double>> orders(sizeA + 1, std::vector<double>(sizeA * sizeB + 1));
  for (std::vector<double>& counts : orders) counts[0] = 1;
  for (std::size_t b = 1; b <= sizeB; ++b) {
    for (std::size_t a = 1; a <= sizeA; ++a) {
      for (std::size_t w = b; w <= a * b; ++w) orders[a][w] += orders[a - 1][w - b];
    }
  }
  return cumulativeShares(std::move(orders.back()));
}

SignedRankTest signedRankTest(std::span<const double> differences) {
  std::vector<double> sizes;
  std::vector<bool> isPositive;
  for (const double difference : differences) {
    if (difference == 0) continue;
    sizes.push_back(std::abs(difference));
    isPositive.push_back(difference > 0);
  }
  SignedRankTest test;
  test.pairs = sizes.size();
  if (test.pairs == 0) return test;

  const Ranking ranking = rank(sizes);
  for (std::size_t pair = 0; pair < test.pairs; ++pair) {
    if (isPositive[pair]) test.statistic += ranking.ranks[pair];
  }
  test.isExact = test.pairs == differences.size() && test.pairs < kFewestApproximated &&
                 ranking.tieCorrection == 0;
  const auto n = static_cast<double>(test.pairs);
  const double variance = n * (n + 1) * (2 * n + 1) / 24 - ranking.tieCorrection / 48;
  test.pValue = test.isExact ? exactPValue(signedRankDistribution(test.pairs), test.expected(),
                                           test.statistic)
                             : normalPValue(test.expected(), variance, test.statistic);
  return test;
}

SignedRankTest signedRankTest(std::span<const double> a, std::span<const double> b) {
  if (a.size() != b.size()) throw std::invalid_argument("paired samples differ in size");
  std::vector<double> differences(a.size());
  std::ranges::transform(a, b, differences.begin(), std::minus{});
  return signedRankTest(differences);
}

RankSumTest rankSumTest(std::span<const double> a, std::span<const double> b) {
  std::vector<double> all(a.begin(), a.end());
  all.insert(all.end(), b.begin(), b.end());
  const Ranking ranking = rank(all);
  const auto m = static_cast<double>(a.size());
  const auto n = static_cast<double>(b.size());
  RankSumTest test;
  test.statistic = std::accumulate(ranking.ranks.begin(), ranking.ranks.begin() + std::ssize(a),
                                   -m * (m + 1) / 2);
  test.isExact = std::max(a.size(), b.size()) < kFewestApproximated && ranking.tieCorrection == 0;
  const double variance =
      m * n / 12 * (m + n + 1 - ranking.tieCorrection / ((m + n) * (m + n - 1)));
  test.pValue =
      test.isExact ? exactPValue(rankSumDistribution(a.size(), b.size()), m * n / 2, test.statistic)
                   : normalPValue(m * n / 2, variance, test.statistic);
  return test;
}

}  // namespace swarmsmith
