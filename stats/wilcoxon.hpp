#pragma once

#include <cstddef>
#include <span>
#include <vector>

// Wilcoxon's two tests, two-sided, as R's `wilcox.test` does them: exact below 50 values without
// ties or zeros, and otherwise normal with a continuity correction.

namespace swarmsmith {

inline constexpr std::size_t kFewestApproximated = 50;

struct SignedRankTest {
  /// V: the sum of the ranks of the positive differences a - b.
  double statistic = 0;
  double pValue = 1;
  /// The pairs that differ. Equal ones are dropped.
  std::size_t pairs = 0;
  bool isExact = false;

  /// What the statistic averages if neither side is larger.
  [[nodiscard]] double expected() const { return static_cast<double>(pairs * (pairs + 1)) / 4; }
};

SignedRankTest signedRankTest(std::span<const double> differences);
SignedRankTest signedRankTest(std::span<const double> a, std::span<const double> b);

struct RankSumTest {
  /// W: in how many of all pairs a's value is the larger, a tie counting half.
  double statistic = 0;
  double pValue = 1;
  bool isExact = false;
};

/// Neither sample may be empty.
RankSumTest rankSumTest(std::span<const double> a, std::span<const double> b);

/// The chance that the statistic is at most 0, 1, 2, ..., if there is no difference and no tie.
std::vector<double> signedRankDistribution(std::size_t pairs);
std::vector<double> rankSumDistribution(std::size_t sizeA, std::size_t sizeB);

}  // namespace swarmsmith
