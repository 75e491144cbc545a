#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "report/figures.hpp"
#include "stats/analysis/comparisons.hpp"
#include "stats/analysis/summary.hpp"

namespace swarmsmith {
namespace {

ColumnNames worldColumns(const Question& question) {
  ColumnNames columns = question.sliceColumns();
  std::erase_if(columns, std::not_fn(isWorldColumn));
  return varyingAmong(question, columns);
}

/// Tukey's, with McGill's notches. Of many outliers, some evenly chosen ones stand for the rest.
Json boxOf(const std::vector<double>& sorted) {
  constexpr std::size_t kMostOutliers = 40;
  constexpr std::size_t kFewestForBox = 5;
  if (sorted.size() < kFewestForBox) return {{"dots", sorted}};
  const double q1 = quantileOf(sorted, 0.25);
  const double q3 = quantileOf(sorted, 0.75);
  const auto low = std::ranges::lower_bound(sorted, q1 - 1.5 * (q3 - q1));
  const auto end = std::ranges::upper_bound(sorted, q3 + 1.5 * (q3 - q1));
  std::vector<double> outliers(sorted.begin(), low);
  outliers.insert(outliers.end(), end, sorted.end());
  std::vector<double> shown(std::min(outliers.size(), kMostOutliers));
  for (std::size_t index = 0; index < shown.size(); ++index)
    shown[index] =
        outliers[index * (outliers.size() - 1) / std::max<std::size_t>(1, shown.size() - 1)];
  return {{"n", sorted.size()},
          {"low", std::min(*low, q1)},
          {"q1", q1},
          {"median", quantileOf(sorted, 0.5)},
          {"q3", q3},
          {"high", std::max(*std::prev(end), q3)},
          {"notch", 1.58 * (q3 - q1) / std::sqrt(static_cast<double>(sorted.size()))},
          {"outliers", shown}};
}

/// An entry for each contestant in each world, from its independent values.
template <typename Describe>
Json entriesOf(const Question& question, const Panel& panel, const ColumnNames& contestants,
               Describe describe) {
  const ColumnNames worlds = worldColumns(question);
  Json entries = Json::array();
  for (const Contestant& contestant : question.contestantsOf(panel.cells, contestants)) {
    for (const Slice& world : question.groupsOf(contestant.cells, worlds)) {
      const Units units(question, world.cells, panel.poolsMissions);
      if (units.values.empty()) continue;
      Json& entry = entries.emplace_back(describe(units.values));
      entry["method"] = contestant.name;
      entry["world"] = titleOf(world.labels);
    }
  }
  return entries;
}

/// Scores that cannot be compared still get the rest of the report.
template <typename Analyse>
Findings attempt(Analyse analyse) {
  try {
    return analyse();
  } catch (const InputError& error) {
    return {{}, {error.what()}};
  }
}

void addRankPlot(const Finding& finding, const Fields& shared, Section& section) {
  Json rows = Json::array();
  for (const Fields& row : finding.sheets.front().rows) rows.push_back(jsonOf(row));
  if (numberOf(finding.facts, "n") < 2) return;
  section.add("ranks", titleOf(without(finding.labels, shared)),
              {{"rows", rows}, {"facts", jsonOf(finding.facts)}});
}

}  // namespace

Section boxPlots(const Question& question) {
  Section section("Scores",
                  "A box spans the quartiles, and its whiskers reach the last value within 1.5 "
                  "times that span. "
                  "Medians differ if their notches do not overlap. Fewer than five values are "
                  "shown as dots. A value is a design's mean, a "
                  "mission's where "
                  "missions are put together, or an episode of a fixed controller.");
  const ColumnNames columns = except(question.sliceColumns(), worldColumns(question));
  for (const Panel& panel : panelsOf(question, question.cells, columns)) {
    if (!section.hasRoom()) break;
    section.add("boxes", panel.title,
                {{"y", scoreAxis(question, panel)},
                 {"boxes", entriesOf(question, panel, question.contestantColumns(), boxOf)}});
  }
  return section;
}

Section friedmanPlots(const Question& question) {
  Section section(
      "Ranks",
      "Mean ranks with 95% intervals; lower is better. If the Friedman test is significant, two "
      "methods "
      "whose intervals do not overlap differ, before any correction for the number of pairs.");
  const Findings findings = attempt([&] { return friedmanFindings(question); });
  const Fields shared = sharedLabels(findings);
  for (const Finding& finding : findings.items) addRankPlot(finding, shared, section);
  for (const Finding& finding : findings.items) {
    for (const Finding& part : finding.perMission) addRankPlot(part, shared, section);
  }
  return section;
}

Section crossEvaluation(const Question& question) {
  Section section("Cross-evaluation", "The mean score of each method under each model and engine.");
  const ColumnNames worlds = worldColumns(question);
  if (worlds.empty()) return section;
  ColumnNames rows = question.contestantColumns();
  for (const std::string& column : varyingAmong(question, question.sliceColumns())) {
    if (column.starts_with("design_") &&
        isWorldColumn(column.substr(std::string_view("design_").size())))
      rows.push_back(column);
  }
  for (const Panel& panel :
       panelsOf(question, question.cells, except(except(question.sliceColumns(), worlds), rows))) {
    if (!section.hasRoom()) break;
    Json cells = Json::array();
    const auto meanOf = [](const std::vector<double>& values) {
      return Json{{"mean", Moments(values).mean()}};
    };
    for (const Json& entry : entriesOf(question, panel, rows, meanOf))
      cells.push_back({entry["world"], entry["method"], entry["mean"]});
    section.add("heat", panel.title,
                {{"x", ""}, {"y", ""}, {"value", scoreAxis(question, panel)}, {"cells", cells}});
  }
  return section;
}

Section testTables(const Question& question) {
  Section section("Tests", "As the command stats prints them.");
  section.addFindings("Wilcoxon's test", attempt([&] { return wilcoxonFindings(question); }));
  section.addFindings("Friedman's test", attempt([&] { return friedmanFindings(question); }));
  section.addFindings("Reality gap", attempt([&] { return gapFindings(question); }));
  // A table could show only a few of so many.
  constexpr std::size_t kMostMissions = 200;
  section.addFindings("Summary", summarise(question, question.labels().at("mission").levels.size() >
                                                         kMostMissions));
  return section;
}

}  // namespace swarmsmith
