#pragma once

#include <span>
#include <string>
#include <vector>

#include "stats/analysis/question.hpp"
#include "stats/moments.hpp"

namespace swarmsmith {

/// A contestant's mean raw score in one block.
struct BlockMean {
  /// Its code.
  std::uint32_t mission = 0;
  /// The run's code, the episode's key, or 0 for a whole mission.
  std::uint64_t key = 0;
  double value = 0;
  /// Of the scores behind a run's mean.
  Moments scores{};

  [[nodiscard]] std::pair<std::uint32_t, std::uint64_t> block() const { return {mission, key}; }
};

/// In the order of their blocks. A design's assessments are averaged first, and then a mission's
/// designs. If the means are to be paired, rows that do not say with which are an error.
std::vector<BlockMean> blockMeans(const Question& question, const RowNumbers& cells,
                                  Blocking blocking, bool arePaired);

/// How some contestants are compared.
struct Protocol {
  Protocol(const Question& question, std::span<const Contestant> contestants);

  std::size_t missions = 0;
  Blocking blocking = Blocking::kMissions;
  const Scales* scales = nullptr;

  /// Such as "10 runs".
  [[nodiscard]] std::string blocksText(std::size_t count) const;
  /// The limits of the conclusion, as further sentences; often none.
  [[nodiscard]] std::string caveat(std::size_t blocks) const;
};

/// The blocks that all contestants have.
struct CompleteBlocks {
  CompleteBlocks(const Question& question, const Protocol& protocol,
                 std::span<const std::vector<BlockMean>* const> contestants);

  std::vector<std::uint32_t> missions;
  /// By contestant, then by block.
  std::vector<std::vector<double>> values;
  /// A sentence that names the other blocks; empty if there are none.
  std::string leftOut;

  [[nodiscard]] std::size_t size() const { return missions.size(); }
};

inline constexpr std::string_view kAllEqual =
    " All scores are equal, so there is no difference to test.";
inline constexpr std::string_view kTooFewBlocks = " So few cannot give a significant result.";
inline constexpr std::string_view kTooFewMissions =
    " So few missions cannot give a significant result, so each that has several runs is also "
    "tested alone.";

/// The missions of a slice that have several runs or episodes to test on.
std::vector<Slice> missionsAlone(const Question& question, const Slice& slice,
                                 bool arePaired = true);

/// 0 if they differ only by the rounding errors of averaging.
double differenceOf(double a, double b);

}  // namespace swarmsmith
