#pragma once

#include <span>
#include <vector>

namespace swarmsmith {

struct Ranking {
  /// 1 for the smallest value. Ties share their mean rank.
  std::vector<double> ranks;
  /// The sum of t^3 - t over the groups of t tied values.
  double tieCorrection = 0;
};

Ranking rank(std::span<const double> values);

}  // namespace swarmsmith
