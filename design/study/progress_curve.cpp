#include "design/study/progress_curve.hpp"

#include <algorithm>

namespace swarmsmith {

std::vector<ProgressPoint> progressCurve(const World& world, const Design& design,
                                         std::int64_t budget, std::uint64_t seeds) {
  std::vector<ProgressPoint> curve;
  for (const std::int64_t mark : kProgressMarks) {
    const std::int64_t episodes = budget * mark / kProgressMarks.back();
    const auto next = std::ranges::upper_bound(design.history, episodes, {}, &Milestone::episodes);
    if (next == design.history.begin()) continue;
    const Controller& best = std::prev(next)->controller;
    const bool isSame = !curve.empty() && *curve.back().controller == best;
    curve.push_back({episodes, &best,
                     isSame ? curve.back().meanScore
                            : Moments(assess(world, best, kEpisodesPerMark, seeds)).mean()});
  }
  return curve;
}

}  // namespace swarmsmith
