#include "stats/input/score_columns.hpp"

#include <algorithm>
#include <set>

#include "core/csv/decimal_mark.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "stats/store/scores.hpp"

namespace swarmsmith {
namespace {

using Keys = std::vector<std::string>;
using Names = std::initializer_list<std::string_view>;

/// The best for pairing first.
const Names kEpisodeNames{"seed", "episode", "evaluation", "assessment", "instance", "block"};
/// Alone these count episodes, and beside one of the above they count designs.
const Names kRepetitionNames{"trial", "replicate", "repetition", "repeat", "rep"};
const Names kRowNames{"", "x", "#", "no", "id", "index", "...1", "unnamed:_0"};

bool isOneOf(std::string_view key, Names names) { return std::ranges::count(names, key) > 0; }

std::optional<std::size_t> firstOf(const Keys& keys, Names names) {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(keys, name);
    if (found != keys.end()) return static_cast<std::size_t>(found - keys.begin());
  }
  return std::nullopt;
}

bool isNumeric(const std::string& field) {
  return readNumber(field, '.') || readNumber(field, ',');
}

void findHeader(CsvFile& file, bool isWide) {
  const auto has = [](CsvRow row, std::string_view key) {
    return std::ranges::count(row, key, columnKey) > 0;
  };
  if (isWide) {
    const auto isHeader = [](const HeaderCandidate& header) {
      return header.row.size() > 1 && header.spansBody &&
             !std::ranges::all_of(header.row, isNumeric) &&
             std::ranges::any_of(header.next, isNumeric);
    };
    if (file.findHeader(isHeader)) return;
    throw InputError("{}: found no header with rows of numbers under it", file.origin());
  }
  // A title may hold one of the words, but hardly both.
  if (file.findHeader([&](const auto& header) {
        return has(header.row, "score") && has(header.row, "method");
      }) ||
      file.findHeader(
          [&](const auto& header) { return has(header.row, "score") && header.row.size() > 1; }) ||
      file.findHeader([&](const auto& header) { return has(header.row, "score"); })) {
    return;
  }
  throw InputError(
      "{}: found no header with the columns mission, method and score; for a table with a column "
      "for each method, use --wide",
      file.origin());
}

/// The headings, with other names for `run` and `method` replaced.
Keys keysOf(const CsvFile& file, bool isWide) {
  Keys keys;
  std::set<std::string> seen;
  for (const std::string& heading : file.header()) {
    const std::string& key = keys.emplace_back(columnKey(heading));
    if (!key.empty() && !seen.insert(key).second)
      throw InputError("{}:{}: two columns of the header are called {}", file.origin(),
                       file.headerLine(), inQuotes(heading));
  }
  std::optional<std::size_t> run = firstOf(keys, {"run", "run_#", "run_id", "design"});
  if (!run && seen.contains("method")) run = firstOf(keys, {"controller"});
  if (!run && firstOf(keys, kEpisodeNames)) run = firstOf(keys, kRepetitionNames);
  if (run) keys[*run] = "run";
  const std::optional<std::size_t> method = firstOf(keys, {"method", "algorithm", "controller"});
  if (method && !isWide) keys[*method] = "method";
  return keys;
}

/// A wide table's column is no method if it has only words, or if it is the first and counts the
/// rows.
void skipNonScores(const CsvFile& file, ScoreColumns& columns) {
  std::vector<bool> hasNumber(file.header().size());
  std::optional<std::int64_t> last;
  std::size_t rows = 0;
  bool counts = true;
  file.forEachRow([&](CsvRow row, std::size_t /*line*/) {
    for (const std::size_t position : columns.scores)
      hasNumber[position] = hasNumber[position] || isNumeric(row[position]);
    const std::optional<std::int64_t> number =
        parseNumber<std::int64_t>(row[columns.scores.front()]);
    counts = counts && number && (last ? *number - 1 == *last : *number == 0 || *number == 1);
    last = number;
    ++rows;
  });
  if (counts && rows > 3 && columns.scores.size() > 2) hasNumber[columns.scores.front()] = false;
  std::erase_if(columns.scores, [&](std::size_t position) {
    if (!hasNumber[position]) columns.skipped.push_back(file.header()[position]);
    return !hasNumber[position];
  });
}

}  // namespace

bool isStandardLabel(std::string_view name) {
  return std::ranges::count(kCellLabels, name) > 0 || name == "design_mission";
}

ScoreColumns findScoreColumns(CsvFile& file, bool isWide, const RoleOf& roleOf) {
  findHeader(file, isWide);
  const Keys keys = keysOf(file, isWide);
  ScoreColumns columns;
  columns.episodeKey = firstOf(keys, kEpisodeNames);
  if (!columns.episodeKey) columns.episodeKey = firstOf(keys, kRepetitionNames);
  for (std::size_t position = 0; position < keys.size(); ++position) {
    const std::string& key = keys[position];
    const std::string& heading = file.header()[position];
    if (isOneOf(key, kEpisodeNames) || isOneOf(key, kRepetitionNames) || key.empty() ||
        key.starts_with("drawn.") || (position == 0 && isOneOf(key, kRowNames) && heading != "x")) {
      continue;
    }
    // In a wide table, settings come before the methods, one of which may well be called robots.
    const bool isSetting = roleOf(key) == ColumnRole::kSetting && columns.scores.empty();
    if (isStandardLabel(key)) {
      columns.labels.push_back({position, key});
    } else if (isWide ? !isSetting : key == "score") {
      columns.scores.push_back(position);
    } else {
      columns.labels.push_back({position, roleOf(heading) == ColumnRole::kOther ? key : heading});
    }
  }
  if (isWide && (columns.scores.empty() || firstOf(keys, {"score", "method"})))
    throw InputError("{}: --wide needs a column for each method, and none called method or score",
                     file.origin());
  if (isWide) skipNonScores(file, columns);
  return columns;
}

}  // namespace swarmsmith
