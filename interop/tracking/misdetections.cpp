#include "interop/tracking/misdetections.hpp"

#include <algorithm>
#include <ranges>

namespace swarmsmith {
namespace {

constexpr double kTrackingErrorM = 0.06;
/// Four times an e-puck's top speed.
constexpr double kFastestMps = 0.5;

bool canFollow(const Fix& a, const Fix& b) {
  return length(b.position - a.position) <=
         kTrackingErrorM + kFastestMps * std::abs(b.timeS - a.timeS);
}

std::size_t startOfLongestRun(std::span<const Fix> fixes) {
  std::size_t best = 0;
  std::size_t longest = 0;
  for (std::size_t start = 0, end = 1; end <= fixes.size(); ++end) {
    if (end < fixes.size() && canFollow(fixes[end - 1], fixes[end])) continue;
    if (end - start > longest) {
      best = start;
      longest = end - start;
    }
    start = end;
  }
  return best;
}

}  // namespace

bool couldBeInside(std::span<const HalfPlane> sides, Point position) {
  return std::ranges::all_of(
      sides, [&](const HalfPlane& side) { return side.depthOf(position) >= -kTrackingErrorM; });
}

std::vector<Fix> withoutMisdetections(std::span<const Fix> fixes,
                                      std::span<const HalfPlane> sides) {
  std::vector<Fix> inside;
  std::ranges::copy_if(fixes, std::back_inserter(inside),
                       [&](const Fix& fix) { return couldBeInside(sides, fix.position); });
  if (inside.empty()) return inside;
  const std::size_t anchor = startOfLongestRun(inside);
  std::vector<Fix> kept{inside[anchor]};
  const auto extendWith = [&](const Fix& fix) {
    if (canFollow(kept.back(), fix)) kept.push_back(fix);
  };
  std::ranges::for_each(std::span(inside).first(anchor) | std::views::reverse, extendWith);
  std::ranges::reverse(kept);
  std::ranges::for_each(std::span(inside).subspan(anchor + 1), extendWith);
  return kept;
}

}  // namespace swarmsmith
