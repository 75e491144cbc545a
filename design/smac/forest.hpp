#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/random.hpp"

namespace swarmsmith {

/// A configuration as the forest sees it: a bin for each parameter, and 0 where it is inactive.
using Bins = std::vector<std::uint8_t>;
inline constexpr int kBins = 32;

struct Observation {
  Bins bins;
  double mean = 0;
  /// The episodes behind the mean, and their variance about it.
  int runs = 1;
  double variance = 0;
};

struct ForestSettings {
  int trees = 10;
  /// Of the features, for each split.
  double featureShare = 5.0 / 6;
  int minSplitRuns = 3;
  int minLeafRuns = 3;
  int maxDepth = 20;
  /// Whether the variance of a prediction counts that within the leaves.
  bool addsLeafVariance = false;
};

struct Prediction {
  double mean = 0;
  double variance = 0;
};

/// A random forest of regression trees (Breiman 2001), each on a bootstrap of the runs.
class Forest {
 public:
  /// The bins of a categorical feature have no order. The result does not depend on the threads.
  Forest(std::span<const Observation> observations, const std::vector<bool>& isCategorical,
         const ForestSettings& settings, std::uint64_t seed);

  [[nodiscard]] Prediction predict(const Bins& bins) const;

  struct Node {
    /// The bins that go to the second child, as bits.
    std::uint32_t upperBins = 0;
    std::uint32_t feature = 0;
    /// Its two children are neighbours. 0 in a leaf.
    std::uint32_t firstChild = 0;
    float mean = 0;
    float variance = 0;
  };

 private:
  std::vector<std::vector<Node>> trees_;
  bool addsLeafVariance_;
  /// Leaves hold their means less this, so that floats keep the differences.
  double offset_ = 0;
};

}  // namespace swarmsmith
