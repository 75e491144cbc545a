#include "stats/friedman.hpp"

#include <algorithm>
#include <array>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <map>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "stats/ranks.hpp"

namespace swarmsmith {

namespace {

double freedomOf(const FriedmanTest& test) {
  return static_cast<double>((test.blocks - 1) * (test.rankSums.size() - 1));
}

// Conover, Practical Nonparametric Statistics, section 5.8, as irace applies it.
double standardErrorOfDifference(const FriedmanTest& test) {
  const double squaredSums =
      std::inner_product(test.rankSums.begin(), test.rankSums.end(), test.rankSums.begin(), 0.0);
  return std::sqrt(2 * (static_cast<double>(test.blocks) * test.squaredRankSum - squaredSums) /
                   freedomOf(test));
}

}  // namespace

double FriedmanTest::criticalDifference(double confidence) const {
  return quantile(boost::math::students_t(freedomOf(*this)), (1 + confidence) / 2) *
         standardErrorOfDifference(*this);
}

double FriedmanTest::postHocPValue(std::size_t a, std::size_t b) const {
  const double difference = std::abs(rankSums.at(a) - rankSums.at(b));
  const double error = standardErrorOfDifference(*this);
  if (difference == 0) return 1;
  // If all blocks agree, the formula gives 0 however few they are. The sign test does not.
  if (!(error > 0)) return std::ldexp(2.0, -static_cast<int>(std::min<std::size_t>(blocks, 2000)));
  return 2 * cdf(complement(boost::math::students_t(freedomOf(*this)), difference / error));
}

std::optional<double> exactFriedmanPValue(std::span<const Block> blocks) {
  // By the number of treatments.
  constexpr std::array<std::size_t, 6> kMostBlocks{0, 0, 200, 20, 7, 3};
  const std::size_t size = blocks.front().size();
  if (size >= kMostBlocks.size() || blocks.size() > kMostBlocks.at(size)) return std::nullopt;
  // The chance of each set of rank sums. Which treatment has which does not matter.
  std::map<Block, double> chances{{Block(size), 1}};
  for (const Block& block : blocks) {
    Block ranks = rank(block).ranks;
    std::ranges::sort(ranks);
    std::vector<Block> orders{ranks};
    while (std::ranges::next_permutation(ranks).found) orders.push_back(ranks);
    Block next(size);
    for (const auto& [sums, chance] : std::exchange(chances, {})) {
      for (const Block& order : orders) {
        std::ranges::transform(sums, order, next.begin(), std::plus{});
        std::ranges::sort(next);
        chances[next] += chance / static_cast<double>(orders.size());
      }
    }
  }
  const auto spreadOf = [](const Block& sums) {
    return std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0);
  };
  const double observed = spreadOf(friedmanTest(blocks).rankSums);
  double pValue = 0;
  for (const auto& [sums, chance] : chances) pValue += spreadOf(sums) >= observed ? chance : 0;
  return std::min(1.0, pValue);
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
