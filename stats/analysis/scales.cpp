#include "stats/analysis/scales.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "stats/table/filter.hpp"

namespace swarmsmith {

Scales::Scales(const ScoreSet& data, Normalisation kind, const std::string& reference)
    : kind_(kind) {
  if (kind == Normalisation::kNone) return;
  const Column& missions = data.labels.at("mission");
  std::vector<std::string> filters;
  if (kind == Normalisation::kThesis) filters.push_back("model=" + reference);
  std::vector<std::pair<double, double>> ends(missions.levels.size(), {HUGE_VAL, -HUGE_VAL});
  for (const std::size_t cell :
       rowsWhere(data.labels, readConditions(data.labels, filters, "--reference"))) {
    auto& [least, most] = ends[missions.codes[cell]];
    for (const double score : data.scoresOf(cell)) {
      least = std::min(least, score);
      most = std::max(most, score);
    }
  }
  for (const auto& [least, most] : ends) {
    if (kind == Normalisation::kRange) {
      const bool isFlat = most - least <= 1e-12 * std::abs(most);
      scales_.push_back({least, isFlat ? 1 : most - least, ""});
      continue;
    }
    const std::string problem =
        most > 0 ? ""
                 : fmt::format(
                       "--normalise thesis divides by the best score under {}, and {} has none "
                       "above 0; use --normalise range",
                       inQuotes(reference), inQuotes(toText(missions.levels[scales_.size()])));
    scales_.push_back({least, most, problem});
  }
}

double Scales::unitOf(std::uint32_t mission) const {
  if (scales_.empty()) return 1;
  if (!scales_[mission].problem.empty()) throw InputError("{}", scales_[mission].problem);
  return scales_[mission].unit;
}

double Scales::apply(double score, std::uint32_t mission) const {
  return scales_.empty() ? score : (score - scales_[mission].offset) / unitOf(mission);
}

std::string_view Scales::words() const {
  constexpr std::array<std::string_view, 3> kWords{"scores scaled to each mission's range",
                                                   "scores scaled as in the thesis", "raw scores"};
  return kWords.at(static_cast<std::size_t>(kind_));
}

}  // namespace swarmsmith
