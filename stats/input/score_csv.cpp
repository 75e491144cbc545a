#include "stats/input/score_csv.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <set>

#include "core/digest.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "stats/input/csv_file.hpp"
#include "stats/input/decimal_mark.hpp"
#include "stats/store/scores.hpp"

namespace swarmsmith {
namespace {

/// Columns that tell repetitions apart, the best for pairing first.
constexpr std::array<std::string_view, 11> kEpisodeColumns{
    "seed",  "episode",   "evaluation", "assessment", "instance", "block",
    "trial", "replicate", "repetition", "repeat",     "rep"};
constexpr std::array<std::string_view, 4> kRowNames{"id", "index", "...1", "unnamed:_0"};

bool isOneOf(std::string_view key, std::span<const std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

bool isLabel(std::string_view key) { return isOneOf(key, kCellLabels) || key == "design_mission"; }

bool hasHeading(CsvRow row, std::string_view key) {
  return std::ranges::count(row, key, columnKey) > 0;
}

bool isNumeric(const std::string& field) {
  return readNumber(field, '.') || readNumber(field, ',');
}

bool isWideHeader(CsvRow row, CsvRow next) {
  return next.size() <= row.size() + 1 && !std::ranges::all_of(row, isNumeric) &&
         std::ranges::any_of(next, isNumeric);
}

void findHeader(CsvFile& file, bool isWide) {
  if (isWide) {
    if (file.findHeader(isWideHeader)) return;
    throw InputError("{}: found no header with rows of numbers under it", file.origin());
  }
  // A title may hold the word, but hardly both.
  if (file.findHeader([](CsvRow row, CsvRow) {
        return hasHeading(row, "score") && hasHeading(row, "method");
      }) ||
      file.findHeader([](CsvRow row, CsvRow) { return hasHeading(row, "score"); })) {
    return;
  }
  throw InputError(
      "{}: found no header with the columns mission, method and score; for a table "
      "with a column for each method, use --wide",
      file.origin());
}

class ScoreReader {
 public:
  ScoreReader(const CsvFile& file, bool isWide, const RoleOf& roleOf)
      : file_(&file), isWide_(isWide), roleOf_(&roleOf) {
    std::set<std::string> seen;
    for (std::size_t position = 0; position < file.header().size(); ++position) {
      const std::string key = columnKey(file.header()[position]);
      if (!key.empty() && !seen.insert(key).second)
        throw InputError("{}: two columns are called {}", file.origin(), inQuotes(key));
      classify(position, key);
    }
    if (scoreColumns_.empty() || (isWide && seen.contains("score")))
      throw InputError("{}: --wide needs a column for each method, and none called score",
                       file.origin());
    numbersRuns_ = isWide && !seen.contains("run");
  }

  ScoreSet read(std::optional<char> givenMark) && {
    file_->forEachRow([&](CsvRow row, std::size_t line) { addRow(row, line); });
    if (texts_.empty()) throw InputError("{}: it has no scores", file_->origin());
    for (auto& [position, name, builder] : labels_)
      set_.labels.columns.push_back(std::move(builder).build(name));
    const char mark = givenMark ? *givenMark : findMark();
    for (Column& column : set_.labels.columns) giveType(column, mark);
    readScores(mark);
    completeLabels();
    sortOutExtras();
    return std::move(set_);
  }

 private:
  struct Label {
    std::size_t position = 0;
    std::string name;
    ColumnBuilder builder{};
  };

  void classify(std::size_t position, const std::string& key) {
    const std::string& heading = file_->header()[position];
    if (const auto* found = std::ranges::find(kEpisodeColumns, key);
        found != kEpisodeColumns.end()) {
      if (found - kEpisodeColumns.begin() < keyPreference_) {
        keyPreference_ = found - kEpisodeColumns.begin();
        keyColumn_ = position;
      }
    } else if (isLabel(key) && !(isWide_ && key == "method")) {
      labels_.push_back({position, key});
    } else if (key.empty() || key.starts_with("drawn.") ||
               (position == 0 && isOneOf(key, kRowNames))) {
      return;
    } else if (isWide_ ? (*roleOf_)(key) != ColumnRole::kSetting : key == "score") {
      scoreColumns_.push_back(position);
    } else {
      labels_.push_back({position, (*roleOf_)(heading) == ColumnRole::kOther ? key : heading});
    }
  }

  void addRow(CsvRow row, std::size_t line) {
    ++rows_;
    for (const std::size_t position : scoreColumns_) {
      if (isMissing(row[position])) {
        ++set_.missingScores;
        continue;
      }
      texts_.push_back(row[position]);
      lines_.push_back(line);
      for (auto& [column, name, builder] : labels_) {
        if (row[column].empty() && (name == "mission" || name == "method"))
          throw InputError("{}:{}: a score has no {}", file_->origin(), line, name);
        if (row[column].size() > limits::kLabelBytes)
          throw InputError("{}:{}: a field is longer than the limit of {} bytes", file_->origin(),
                           line, limits::kLabelBytes);
        builder.addText(row[column]);
      }
      if (isWide_) methods_.addText(file_->header()[position]);
      if (numbersRuns_) runs_.add(rows_);
      if (keyColumn_)
        set_.episodeKeys.push_back(
            parseNumber<std::uint64_t>(row[*keyColumn_]).value_or(digestOf(row[*keyColumn_])));
    }
  }

  [[nodiscard]] char findMark() const {
    DecimalMarkFinder finder;
    for (const std::string& text : texts_) finder.observe(text);
    for (const Column& column : set_.labels.columns) {
      // A list of values, such as 5,6, is no number.
      if (column.name != "budget" && !column.name.starts_with("model.")) continue;
      for (const Value& level : column.levels) finder.observe(toText(level));
    }
    return finder.decide(file_->delimiter(), file_->origin());
  }

  /// A column of numbers becomes one, and NA a missing value. Names stay as they are.
  static void giveType(Column& column, char mark) {
    const bool isName = isLabel(column.name) && column.name != "budget" && column.name != "run";
    const bool mayLack = column.name != "mission" && column.name != "method";
    const bool isNumbers = !isName && std::ranges::all_of(column.levels, [&](const Value& level) {
      return isMissing(toText(level)) || readNumber(toText(level), mark);
    });
    column = mapped(column, [&](const Value& level) {
      if (mayLack && isMissing(toText(level))) return Value();
      return isNumbers ? Value(readNumber(toText(level), mark).value_or(0) + 0.0) : level;
    });
  }

  void readScores(char mark) {
    set_.scores.reserve(texts_.size());
    for (const std::string& text : texts_) {
      const std::optional<double> score = readNumber(text, mark);
      if (!score || std::abs(*score) > limits::kScore) {
        throw InputError("{}:{}: found {}, expected a score of at most {} in size, or NA",
                         file_->origin(), lines_[set_.scores.size()], inQuotes(text),
                         limits::kScore);
      }
      set_.scores.push_back(*score);
    }
    set_.starts.resize(texts_.size() + 1);
    std::iota(set_.starts.begin(), set_.starts.end(), std::size_t{0});
  }

  void completeLabels() {
    std::vector<Column>& columns = set_.labels.columns;
    if (isWide_) columns.push_back(std::move(methods_).build("method"));
    if (numbersRuns_) columns.push_back(std::move(runs_).build("run"));
    for (const char* name : {"mission", "method"}) {
      if (set_.labels.find(name) != nullptr) continue;
      columns.push_back({name,
                         {std::filesystem::path(file_->origin()).stem().string()},
                         std::vector<std::uint32_t>(texts_.size())});
    }
    std::erase_if(columns,
                  [](const Column& column) { return column.levels == std::vector<Value>(1); });
    set_.dropOwnDesignMissions();
  }

  /// A column of the user's own is a setting if it acts as one: it parts rows that are otherwise
  /// alike, and every method has each of its values more than once.
  void sortOutExtras() {
    const Table& table = set_.labels;
    std::vector<std::string> known;
    std::vector<const Column*> extras;
    for (const Column& column : table.columns) {
      if (isLabel(column.name) || set_.addSetting(column.name, *roleOf_)) {
        known.push_back(column.name);
      } else if (column.levels.size() > 1) {
        extras.push_back(&column);
      }
    }
    for (const Column* extra : extras) {
      const std::size_t combinations = table.at("method").levels.size() * extra->levels.size();
      std::vector<std::string> finer = known;
      finer.push_back(extra->name);
      if (2 * combinations <= table.size() &&
          table.countGroups(table.allRows(), {"method", extra->name}) == combinations &&
          table.countGroups(table.allRows(), finer) > table.countGroups(table.allRows(), known)) {
        set_.settings.push_back(extra->name);
      } else {
        set_.unusedColumns.push_back(extra->name);
      }
    }
  }

  const CsvFile* file_;
  bool isWide_;
  const RoleOf* roleOf_;
  std::vector<Label> labels_;
  std::vector<std::size_t> scoreColumns_;
  std::optional<std::size_t> keyColumn_;
  std::ptrdiff_t keyPreference_ = std::ssize(kEpisodeColumns);
  /// A wide table without runs has one in each row.
  bool numbersRuns_ = false;

  ScoreSet set_;
  /// The scores, until the decimal mark is known.
  std::vector<std::string> texts_;
  std::vector<std::size_t> lines_;
  ColumnBuilder methods_;
  ColumnBuilder runs_;
  std::int64_t rows_ = 0;
};

}  // namespace

ScoreSet readScoreCsv(std::string text, const std::string& origin, const CsvLayout& layout,
                      const RoleOf& roleOf) {
  CsvFile file(std::move(text), origin);
  findHeader(file, layout.isWide);
  return ScoreReader(file, layout.isWide, roleOf).read(layout.decimalMark);
}

}  // namespace swarmsmith
