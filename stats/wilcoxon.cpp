#include "stats/wilcoxon.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "stats/ranks.hpp"

namespace swarmsmith {
namespace {

constexpr std::size_t kFewestApproximatedPairs = 50;

/// The chance that a random subset of the ranks 1..pairs sums to at most `most`.
double exactLowerTail(std::size_t pairs, std::size_t most) {
  std::vector<double> subsets(most + 1);
  subsets[0] = 1;
  for (std::size_t rank = 1; rank <= pairs; ++rank) {
    for (std::size_t sum = most; sum >= rank; --sum) subsets[sum] += subsets[sum - rank];
  }
  return std::ldexp(std::accumulate(subsets.begin(), subsets.end(), 0.0), -static_cast<int>(pairs));
}

}  // namespace

SignedRankTest signedRankTest(std::span<const double> a, std::span<const double> b) {
  if (a.size() != b.size()) throw std::invalid_argument("paired samples differ in size");
  std::vector<double> sizes;
  std::vector<bool> isPositive;
  for (std::size_t pair = 0; pair < a.size(); ++pair) {
    if (a[pair] == b[pair]) continue;
    sizes.push_back(std::abs(a[pair] - b[pair]));
    isPositive.push_back(a[pair] > b[pair]);
  }
  SignedRankTest test;
  test.pairs = sizes.size();
  if (test.pairs == 0) return test;

  const Ranking ranking = rank(sizes);
  for (std::size_t pair = 0; pair < test.pairs; ++pair) {
    if (isPositive[pair]) test.statistic += ranking.ranks[pair];
  }
  const double deviation = std::abs(test.statistic - test.expected());
  test.isExact =
      test.pairs == a.size() && test.pairs < kFewestApproximatedPairs && ranking.tieCorrection == 0;
  if (test.isExact) {
    const auto nearerTail = static_cast<std::size_t>(test.expected() - deviation);
    test.pValue = std::min(1.0, 2 * exactLowerTail(test.pairs, nearerTail));
  } else {
    const auto n = static_cast<double>(test.pairs);
    const double variance = n * (n + 1) * (2 * n + 1) / 24 - ranking.tieCorrection / 48;
    test.pValue = std::erfc(std::max(0.0, deviation - 0.5) / std::sqrt(2 * variance));
  }
  return test;
}

}  // namespace swarmsmith
