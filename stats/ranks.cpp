#include "stats/ranks.hpp"

#include <algorithm>
#include <utility>

namespace swarmsmith {

Ranking rank(std::span<const double> values) {
  std::vector<std::pair<double, std::size_t>> sorted;
  sorted.reserve(values.size());
  for (const double value : values) sorted.emplace_back(value, sorted.size());
  std::ranges::sort(sorted, {}, &std::pair<double, std::size_t>::first);

  Ranking ranking{std::vector<double>(values.size()), 0};
  for (std::size_t first = 0; first < sorted.size();) {
    std::size_t end = first + 1;
    while (end < sorted.size() && sorted[end].first == sorted[first].first) ++end;
    const auto tied = static_cast<double>(end - first);
    const double shared = static_cast<double>(first) + (tied + 1) / 2;
    ranking.tieCorrection += tied * tied * tied - tied;
    for (; first < end; ++first) ranking.ranks[sorted[first].second] = shared;
  }
  return ranking;
}

}  // namespace swarmsmith
