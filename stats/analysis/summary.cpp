#include "stats/analysis/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace swarmsmith {
namespace {

/// The variance components of a one-way analysis with designs as groups, averaged over missions.
Fields variancesOf(const Question& question, const RowNumbers& cells, const Scales& scales) {
  Moments between;
  Moments within;
  for (const Slice& mission : question.groupsOf(cells, {"mission"})) {
    const std::vector<BlockMean> designs =
        blockMeans(question, mission.cells, Blocking::kRuns, false);
    Moments means;
    Moments inverseSizes;
    double squares = 0;
    double freedom = 0;
    for (const BlockMean& design : designs) {
      means.add(design.value);
      inverseSizes.add(1 / design.scores.count());
      if (design.scores.count() < 2) continue;
      squares += design.scores.variance() * (design.scores.count() - 1);
      freedom += design.scores.count() - 1;
    }
    if (freedom == 0) continue;
    const double unit = std::pow(scales.unitOf(designs.front().mission), 2);
    within.add(squares / freedom / unit);
    if (designs.size() > 1)
      between.add(
          std::max(0.0, differenceOf(means.variance(), squares / freedom * inverseSizes.mean())) /
          unit);
  }
  return {{"variance_between", between.mean()}, {"variance_within", within.mean()}};
}

Fields factsOf(const Question& question, const RowNumbers& cells, bool poolsMissions) {
  constexpr std::array<const char*, 3> kUnitNames{"mission", "design", "episode"};
  const auto [kind, values] = Units(question, cells, poolsMissions);
  if (values.empty()) return {};
  const Fields variances = kind == Blocking::kEpisodes || question.labels().find("run") == nullptr
                               ? Fields{{"variance_between", {}}, {"variance_within", {}}}
                               : variancesOf(question, cells, question.scalesFor(poolsMissions));
  const bool isRow = kind == Blocking::kEpisodes && question.labels().find("run") == nullptr;
  return Fields{{"unit", isRow ? "row" : kUnitNames.at(static_cast<std::size_t>(kind))},
                {"n", countValue(values.size())}} +
         estimateFields("mean", meanEstimate(values)) +
         Fields{{"sd", values.size() > 1 ? Moments(values).sd() : kUnknown},
                {"q1", quantileOf(values, 0.25)},
                {"median", quantileOf(values, 0.5)},
                {"q3", quantileOf(values, 0.75)}} +
         variances;
}

}  // namespace

Units::Units(const Question& question, const RowNumbers& cells, bool poolsMissions) {
  const std::array group{Contestant{"", cells}};
  kind = Protocol(question, group).blocking;
  const Scales& scales = question.scalesFor(poolsMissions);
  for (const BlockMean& mean : blockMeans(question, cells, kind, false))
    values.push_back(scales.apply(mean.value, mean.mission));
  std::ranges::sort(values);
}

Findings summarise(const Question& question, bool poolsMissions) {
  ColumnNames columns = question.contestantColumns();
  if (!poolsMissions) columns.insert(columns.begin(), "mission");
  for (const std::string& column : except(question.sliceColumns(), columns))
    columns.push_back(column);
  poolsMissions = poolsMissions && question.labels().countGroups(question.cells, {"mission"}) > 1;
  Findings findings;
  RowNumbers cells = poolsMissions ? RowNumbers() : question.cells;
  for (Slice& slice : poolsMissions ? question.groupsOf(question.cells, question.sliceColumns())
                                    : std::vector<Slice>()) {
    const std::vector<std::string> others =
        question.keepSharedMissions(slice.cells, question.contestantColumns());
    if (!others.empty()) {
      findings.addNote(fmt::format("Left out, because some methods lack them{}: {}.",
                                   slice.placeText(), fmt::join(others, ", ")));
    }
    cells.insert(cells.end(), slice.cells.begin(), slice.cells.end());
  }
  for (Slice& group : question.groupsOf(cells, columns))
    findings.items.push_back(
        {std::move(group.labels), factsOf(question, group.cells, poolsMissions), ""});
  findings.notes.push_back(
      fmt::format("Summary of {}, with 95% confidence intervals of the means. The scores of each "
                  "unit are averaged first.",
                  question.scalesFor(poolsMissions).words()));
  return findings;
}

}  // namespace swarmsmith
