#include "stats/analysis/question.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/csv/csv_file.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

bool isDesignColumn(std::string_view column) {
  return column == "budget" || column.starts_with("design_");
}

bool isFixed(const Column* budgets, std::size_t cell) {
  return budgets != nullptr && realOf((*budgets)[cell]) == 0;
}

bool lacksBudget(const Column* budgets, std::size_t cell) {
  return isFixed(budgets, cell) || (budgets != nullptr && (*budgets)[cell] == Value());
}

}  // namespace

const Scales& Question::scalesFor(bool hasSeveralMissions) const {
  static const Scales kNone;
  return hasSeveralMissions || alwaysScales ? scales : kNone;
}

std::vector<std::string> Question::notes() const {
  std::vector<std::string> all;
  if (data->missingScores > 0)
    all.push_back(fmt::format("Missing scores left out: {}.", data->missingScores));
  if (const ColumnNames unused = except(data->unusedColumns, apart); !unused.empty())
    all.push_back(fmt::format("Put together over these columns, which --by would set apart: {}.",
                              fmt::join(unused, ", ")));
  if (!data->skippedColumns.empty())
    all.push_back(fmt::format("Not taken for methods: {}.", fmt::join(data->skippedColumns, ", ")));
  for (const char* column : {"mission", "method"}) {
    std::map<std::string, std::string> spellings;
    for (const Value& level : labels().at(column).levels) {
      const auto [first, isNew] = spellings.emplace(columnKey(toText(level)), toText(level));
      if (!isNew)
        all.push_back(fmt::format("{} and {} count as two {}s.", inQuotes(first->second),
                                  inQuotes(toText(level)), column));
    }
  }
  if (!pooled.empty()) all.push_back(fmt::format("Put together over {}.", fmt::join(pooled, ", ")));
  return all;
}

ColumnNames Question::sliceColumns() const {
  ColumnNames columns{"budget",         "design_model", "design_engine",
                      "design_mission", "model",        "engine"};
  columns.insert(columns.end(), data->settings.begin(), data->settings.end());
  for (const std::string& column : except(except(apart, columns), contestantColumns()))
    columns.push_back(column);
  std::erase_if(columns, [&](const std::string& name) { return labels().find(name) == nullptr; });
  return except(columns, pooled);
}

ColumnNames Question::contestantColumns() const {
  ColumnNames columns{"method"};
  columns.insert(columns.end(), data->methodSettings.begin(), data->methodSettings.end());
  return except(columns, pooled);
}

std::vector<Slice> Question::slicesOf(const RowNumbers& among, const ColumnNames& columns) const {
  ColumnNames ofDesign = columns;
  std::erase_if(ofDesign, std::not_fn(isDesignColumn));
  const Column* budgets = labels().find("budget");
  std::vector<Slice> slices;
  for (Slice& world : groupsOf(among, except(columns, ofDesign))) {
    RowNumbers fixed;
    RowNumbers designed;
    for (const std::uint32_t cell : world.cells)
      (lacksBudget(budgets, cell) ? fixed : designed).push_back(cell);
    for (Slice& slice : groupsOf(designed, ofDesign)) {
      slice.cells.insert(slice.cells.end(), fixed.begin(), fixed.end());
      slices.push_back({slice.labels + world.labels, std::move(slice.cells)});
    }
    if (designed.empty()) slices.push_back(std::move(world));
  }
  return slices;
}

std::vector<Slice> Question::groupsOf(RowNumbers among, const ColumnNames& columns) const {
  std::vector<Slice> groups;
  labels().forEachGroup(std::move(among), columns, [&](std::span<const std::uint32_t> group) {
    Slice& slice = groups.emplace_back(Slice{{}, {group.begin(), group.end()}});
    for (const std::string& column : columns) {
      if (const Value& value = labels().value(column, group[0]); value != Value())
        slice.labels.emplace_back(column, value);
    }
  });
  return groups;
}

std::vector<Contestant> Question::contestantsOf(const RowNumbers& among,
                                                const ColumnNames& columns) const {
  std::vector<Contestant> contestants;
  for (Slice& group : groupsOf(among, columns)) {
    std::string name = toText(fieldOf(group.labels, "method"));
    const std::string settings = fieldsText(without(group.labels, {{"method", "any"}}));
    if (!settings.empty()) name = name.empty() ? settings : fmt::format("{} ({})", name, settings);
    contestants.push_back({name.empty() ? "the rest" : name, std::move(group.cells)});
  }
  return contestants;
}

std::vector<std::string> Question::keepSharedMissions(RowNumbers& among,
                                                      const ColumnNames& columns) const {
  const Column& missions = labels().at("mission");
  std::vector<std::size_t> groupsWith(missions.levels.size());
  std::size_t groups = 0;
  labels().forEachGroup(among, columns, [&](std::span<const std::uint32_t> group) {
    ++groups;
    labels().forEachGroup({group.begin(), group.end()}, {"mission"},
                          [&](auto own) { ++groupsWith[missions.codes[own[0]]]; });
  });
  std::erase_if(among, [&](auto cell) { return groupsWith[missions.codes[cell]] < groups; });
  std::vector<std::string> others;
  for (std::size_t mission = 0; mission < groupsWith.size(); ++mission) {
    if (groupsWith[mission] > 0 && groupsWith[mission] < groups)
      others.push_back(toText(missions.levels[mission]));
  }
  return others;
}

std::string loneNote(const Slice& slice, const Contestant& contestant) {
  return fmt::format("{} has nothing to be compared with{}.", contestant.name, slice.placeText());
}

bool Question::isOneController(const RowNumbers& among) const {
  if (labels().find("run") == nullptr) return true;
  const Column* budgets = labels().find("budget");
  if (!std::ranges::all_of(among, [&](auto cell) { return isFixed(budgets, cell); })) return false;
  const std::size_t missions = labels().countGroups(among, {"mission"});
  return labels().countGroups(among, {"mission", "run"}) == missions ||
         (labels().find("controller_text") != nullptr &&
          labels().countGroups(among, {"mission", "controller_text"}) == missions);
}

void checkContestants(std::size_t count) {
  if (count > limits::kContestants)
    throw InputError(
        "{} methods are past the limit of {} for a comparison; choose some with --where", count,
        limits::kContestants);
}

ColumnNames except(ColumnNames columns, const ColumnNames& others) {
  std::erase_if(columns,
                [&](const std::string& name) { return std::ranges::count(others, name) > 0; });
  return columns;
}

bool isWorldColumn(std::string_view column) {
  return column == "model" || column == "engine" || column.starts_with("model.");
}

}  // namespace swarmsmith
