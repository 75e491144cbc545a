#include "stats/friedman.hpp"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "stats/ranks.hpp"

namespace swarmsmith {

// Conover, Practical Nonparametric Statistics, section 5.8, as irace applies it.
double FriedmanTest::criticalDifference(double confidence) const {
  const auto n = static_cast<double>(blocks);
  const double freedom = (n - 1) * (static_cast<double>(rankSums.size()) - 1);
  const double squaredSums =
      std::inner_product(rankSums.begin(), rankSums.end(), rankSums.begin(), 0.0);
  return quantile(boost::math::students_t(freedom), (1 + confidence) / 2) *
         std::sqrt(2 * (n * squaredRankSum - squaredSums) / freedom);
}

FriedmanTest friedmanTest(std::span<const Block> blocks) {
  if (blocks.empty()) throw std::invalid_argument("the Friedman test needs a block");
  FriedmanTest test;
  test.blocks = blocks.size();
  test.rankSums.resize(blocks.front().size());
  double ties = 0;
  for (const Block& block : blocks) {
    if (block.size() != test.rankSums.size()) throw std::invalid_argument("blocks differ in size");
    const Ranking ranking = rank(block);
    ties += ranking.tieCorrection;
    for (std::size_t treatment = 0; treatment < block.size(); ++treatment) {
      test.rankSums[treatment] += ranking.ranks[treatment];
      test.squaredRankSum += ranking.ranks[treatment] * ranking.ranks[treatment];
    }
  }

  const auto n = static_cast<double>(blocks.size());
  const auto k = static_cast<double>(test.rankSums.size());
  double spread = 0;
  for (const double sum : test.rankSums) spread += std::pow(sum - n * (k + 1) / 2, 2);
  if (spread > 0) {
    test.statistic = 12 * spread / (n * k * (k + 1) - ties / (k - 1));
    test.pValue = cdf(complement(boost::math::chi_squared(k - 1), test.statistic));
  }
  return test;
}

}  // namespace swarmsmith
