#pragma once

#include <cstddef>
#include <span>

namespace swarmsmith {

struct SignedRankTest {
  /// V: the sum of the ranks of the positive differences a - b.
  double statistic = 0;
  /// Two-sided.
  double pValue = 1;
  /// The pairs that differ. Equal ones are dropped.
  std::size_t pairs = 0;
  bool isExact = false;

  /// What the statistic averages if neither side is larger.
  [[nodiscard]] double expected() const { return static_cast<double>(pairs * (pairs + 1)) / 4; }
};

/// Wilcoxon's paired test, as R's `wilcox.test` does it: exact below 50 pairs without ties or
/// zeros, and otherwise normal with a continuity correction.
SignedRankTest signedRankTest(std::span<const double> a, std::span<const double> b);

}  // namespace swarmsmith
