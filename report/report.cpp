#include "report/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/version.hpp"
#include "report/figures.hpp"
#include "report/page.hpp"
#include "stats/store/store_file.hpp"

namespace swarmsmith {
namespace {

/// The points of a large sweep get curves, but not boxes and tests of their own.
Question withoutLargeSweeps(Question question) {
  constexpr std::size_t kMostPoints = 6;
  const ColumnNames settings = except(question.data->settings, question.pooled);
  if (question.labels().countGroups(question.cells, settings) <= kMostPoints) return question;
  for (const std::string& setting : settings) {
    const Column& column = question.labels().at(setting);
    if (column.levels.size() > (column.levels[0] == Value() ? 2U : 1U))
      std::erase_if(question.cells, [&](auto cell) { return column[cell] != Value(); });
  }
  return question;
}

Json overviewOf(const Question& question) {
  constexpr std::size_t kMostNamed = 12;
  std::size_t scores = 0;
  for (const std::size_t cell : question.cells) scores += question.data->scoresOf(cell).size();
  Json overview{{"scores", std::to_string(scores)}};
  ColumnNames columns{"mission"};
  for (const ColumnNames& more : {question.contestantColumns(), question.sliceColumns()})
    columns.insert(columns.end(), more.begin(), more.end());
  for (const std::string& name : columns) {
    const Column* column = question.labels().find(name);
    if (column == nullptr) continue;
    std::vector<bool> isUsed(column->levels.size());
    for (const std::size_t cell : question.cells) isUsed[column->codes[cell]] = true;
    std::vector<std::string> values;
    for (std::size_t level = 0; level < isUsed.size(); ++level) {
      if (isUsed[level] && column->levels[level] != Value())
        values.push_back(toText(column->levels[level]));
    }
    if (values.empty()) continue;
    overview[name] =
        values.size() <= kMostNamed
            ? fmt::format("{}", fmt::join(values, ", "))
            : fmt::format("{} values, from {} to {}", values.size(), values.front(), values.back());
  }
  return overview;
}

Section reproduction(const StoreFile* store, const std::string& command) {
  Section section("Reproducing it", fmt::format("This page is from swarmsmith {}. The commands "
                                                "give the same scores on any number of threads.",
                                                kVersion));
  const Table commands = store != nullptr ? store->table("commands") : Table();
  std::string lines;
  std::set<std::string> studies;
  for (std::size_t row = 0; row < std::min<std::size_t>(commands.size(), 100); ++row) {
    lines += commands.text("command", row) + '\n';
    if (commands.value("study", row) != Value()) studies.insert(commands.text("study", row));
  }
  section.add("code", "commands", {{"text", lines + command}, {"isOpen", true}});
  if (store == nullptr) return section;
  for (const std::string& study : studies)
    section.add("code", "study file", {{"text", study}, {"isOpen", studies.size() == 1}});
  const Table names = store->table("names");
  RowNumbers rows = names.allRows();
  names.sort(rows, ColumnNames{"kind", "name"});
  for (const std::size_t row : rows) {
    if (names.text("kind", row) == "controller" || !section.hasRoom()) continue;
    section.add("code", names.text("kind", row) + ' ' + names.text("name", row),
                {{"text", store->text(names.text("text", row))}});
  }
  return section;
}

}  // namespace

std::string reportPage(const Question& question, const StoreFile* store, const std::string& title,
                       const std::string& command) {
  const Question compared = withoutLargeSweeps(question);
  Json data{{"title", title},
            {"overview", overviewOf(question)},
            {"notes", question.notes()},
            {"sections", Json::array()}};
  if (compared.cells.size() < question.cells.size())
    data["notes"].push_back(
        "The points of a large sweep have no boxes, ranks, cross-evaluation or tests here. Use "
        "--where to get those for a few.");
  const auto add = [&](const Section& section) {
    if (!section.isEmpty()) data["sections"].push_back(section.json());
  };
  if (!compared.cells.empty()) {
    for (const auto make : {boxPlots, friedmanPlots, budgetCurves, crossEvaluation})
      add(make(compared));
  }
  add(sweepFigures(question));
  if (store != nullptr) {
    for (const auto make : {progressCurves, efficiencyBars, moduleBars, bestControllers})
      add(make(question, *store));
  }
  if (!compared.cells.empty()) add(testTables(compared));
  add(reproduction(store, command));
  return pageOf(data, {"d3.min.js", "page.js", "frame.js", "plots.js", "diagrams.js", "report.js"});
}

}  // namespace swarmsmith
