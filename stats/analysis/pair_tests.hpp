#pragma once

#include <span>
#include <string>
#include <vector>

#include "stats/analysis/blocks.hpp"

namespace swarmsmith {

/// Wilcoxon's test of two contestants. Positive effects favour `a`.
struct PairTest {
  std::string a;
  std::string b;
  /// Blocks, or for an unpaired test the size of each sample.
  std::size_t n = 0;
  std::optional<std::size_t> nOfB = std::nullopt;
  double statistic = 0;
  double pValue = 1;
  double pAdjusted = 1;
  bool isExact = false;
  bool areAllEqual = false;
  /// The rank-biserial correlation, from -1 to 1.
  double effectSize = 0;
  Estimate shift{};
  std::string_view scale{};
  /// Whether normalising left nothing of the differences but their signs.
  bool hasOnlySigns = false;
  std::string leftOut{};

  /// With ties, the normal p-value can claim more than so few blocks can show.
  [[nodiscard]] bool isSignificant() const { return pAdjusted < kAlpha && hasEnoughBlocks(1); }
  /// Whether any outcome could have been significant, as one of that many tests.
  [[nodiscard]] bool hasEnoughBlocks(std::size_t tests) const;
  [[nodiscard]] Fields fields() const;
};

/// A contestant with its means.
struct Sample {
  std::string name;
  std::vector<BlockMean> means;
};

/// Its `n` is 0 if they share no block.
PairTest pairedTest(const Question& question, const Protocol& protocol, const Sample& a,
                    const Sample& b);
PairTest unpairedTest(const Protocol& protocol, const Sample& a, const Sample& b);

/// By Holm's method.
void adjustTogether(std::span<PairTest> tests);

}  // namespace swarmsmith
