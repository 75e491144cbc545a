#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace swarmsmith {

/// One value for each treatment.
using Block = std::vector<double>;

struct FriedmanTest {
  /// By treatment. Rank 1 goes to a block's smallest value.
  std::vector<double> rankSums;
  /// Corrected for ties. If every block is one tie, it is 0 and the p-value is 1.
  double statistic = 0;
  double pValue = 1;
  std::size_t blocks = 0;
  double squaredRankSum = 0;

  /// Conover's post-hoc test: two treatments differ if their rank sums are further apart than
  /// this. Needs two blocks and two treatments.
  [[nodiscard]] double criticalDifference(double confidence) const;
  /// That test's two-sided p-value for two treatments.
  [[nodiscard]] double postHocPValue(std::size_t a, std::size_t b) const;
};

FriedmanTest friedmanTest(std::span<const Block> blocks);

/// Over all orders within the blocks, if there are few enough. Those are the cases in which the
/// test's own p-value, which is approximate, can be far too small.
std::optional<double> exactFriedmanPValue(std::span<const Block> blocks);

}  // namespace swarmsmith
