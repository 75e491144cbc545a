#pragma once

#include <cstddef>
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
};

FriedmanTest friedmanTest(std::span<const Block> blocks);

}  // namespace swarmsmith
