#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "design/design.hpp"

namespace swarmsmith {

/// Where a curve has its points, in 64ths of the budget.
inline constexpr std::array<std::int64_t, 11> kProgressMarks{1,  2,  4,  8,  16, 24,
                                                             32, 40, 48, 56, 64};
inline constexpr std::size_t kEpisodesPerMark = 10;
inline constexpr std::int64_t kMostProgressEpisodes = kProgressMarks.size() * kEpisodesPerMark;

struct ProgressPoint {
  std::int64_t episodes = 0;
  /// The best so far. It belongs to the design.
  const Controller* controller = nullptr;
  /// On fresh seeds, which all points share.
  double meanScore = 0;
};

/// Marks at which the design had no controller yet are left out.
std::vector<ProgressPoint> progressCurve(const World& world, const Design& design,
                                         std::int64_t budget, std::uint64_t seeds);

}  // namespace swarmsmith
