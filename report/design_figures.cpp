#include <fmt/core.h>

#include <map>
#include <set>

#include "report/figures.hpp"
#include "stats/moments.hpp"
#include "stats/store/scores.hpp"

namespace swarmsmith {
namespace {

/// The rows of `designs` that the question's cells assess, by id. Fixed controllers are left out.
std::map<Value, std::uint32_t> designsBehind(const Question& question, const Table& designs) {
  std::set<Value> assessed;
  for (const std::size_t cell : question.cells)
    assessed.insert(question.labels().value("design", cell));
  std::map<Value, std::uint32_t> rows;
  for (const std::uint32_t row : designs.allRows()) {
    const Value& id = designs.value("id", row);
    if (assessed.contains(id) && realOf(designs.value("budget", row)) > 0) rows[id] = row;
  }
  return rows;
}

/// One score for each of those rows of `designs`, with their labels.
ScoreSet withDesignLabels(const Question& question, const Table& designs, const RowNumbers& rows,
                          std::vector<double> scores) {
  ScoreSet set;
  for (const Column& column : designs.columns) {
    Column& copy = set.labels.columns.emplace_back(Column{column.name, column.levels, {}});
    for (const std::size_t row : rows) copy.codes.push_back(column.codes[row]);
  }
  while (set.starts.size() <= rows.size()) set.starts.push_back(set.starts.size());
  set.scores = std::move(scores);
  set.methodSettings = question.data->methodSettings;
  set.settings = except(settingColumns(designs), set.methodSettings);
  return set;
}

}  // namespace

Section progressCurves(const Question& question, const StoreFile& store) {
  Section section("Progress",
                  "The score of the best controller so far, on fresh seeds under the design model: "
                  "means over designs, with 95% intervals.");
  const Table designs = store.table("designs");
  const Table series = store.table("series");
  const std::map<Value, std::uint32_t> rowOf = designsBehind(question, designs);
  RowNumbers rows;
  std::vector<double> scores;
  ColumnBuilder episodes;
  for (std::size_t point = 0; point < series.size(); ++point) {
    const auto design = rowOf.find(series.value("design", point));
    if (design == rowOf.end() || series.text("name", point) != "progress") continue;
    rows.push_back(design->second);
    scores.push_back(realOf(series.value("value", point)));
    episodes.add(series.value("time", point));
  }
  if (rows.empty()) return section;
  ScoreSet curves = withDesignLabels(question, designs, rows, std::move(scores));
  curves.labels.columns.push_back(std::move(episodes).build("episodes"));
  const Question progress(curves);
  for (const Panel& panel : panelsOf(progress, progress.cells, progress.sliceColumns())) {
    if (section.hasRoom())
      section.add("lines", panel.title,
                  linesOf(progress, panel, "episodes", progress.contestantColumns()));
  }
  return section;
}

Section efficiencyBars(const Question& question, const StoreFile& store) {
  Section section(
      "Run-time efficiency",
      "The share of a design's time that goes to simulation, and its mean time on the clock.");
  const Table designs = store.table("designs");
  RowNumbers rows;
  for (const auto& [id, row] : designsBehind(question, designs)) rows.push_back(row);
  if (rows.empty()) return section;
  const ScoreSet set = withDesignLabels(question, designs, rows, std::vector<double>(rows.size()));
  const Question timed(set);
  for (const Slice& slice :
       timed.groupsOf(timed.cells, varyingAmong(timed, {"budget", "design_engine"}))) {
    Json bars = Json::array();
    for (const auto& [name, cells] : timed.contestantsOf(slice.cells)) {
      Moments seconds;
      Moments simulating;
      for (const std::size_t cell : cells) {
        seconds.add(realOf(set.labels.value("seconds", cell)));
        simulating.add(realOf(set.labels.value("simulation_seconds", cell)));
      }
      const double share = simulating.mean() / seconds.mean();
      bars.push_back({{"name", name},
                      {"shares", {{"simulation", share}, {"optimiser", 1 - share}}},
                      {"remark", fmt::format("{:.1f}% of {:.3g} s", 100 * share, seconds.mean())}});
    }
    section.add("shares", titleOf(slice.labels), {{"bars", bars}});
  }
  return section;
}

}  // namespace swarmsmith
