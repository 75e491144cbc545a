#include "stats/input/score_csv.hpp"

#include <algorithm>
#include <filesystem>
#include <numeric>

#include "core/csv/csv_file.hpp"
#include "core/csv/decimal_mark.hpp"
#include "core/digest.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "stats/input/score_columns.hpp"

namespace swarmsmith {
namespace {

/// What a spreadsheet's last rows are often called.
bool isFooterWord(const std::string& field) {
  constexpr std::array<std::string_view, 9> kWords{"mean", "average", "avg", "median", "sd",
                                                   "std",  "stdev",   "sum", "total"};
  return field.size() <= 7 && !field.empty() && field[0] > '9' &&
         std::ranges::count(kWords, columnKey(field)) > 0;
}

class ScoreReader {
 public:
  ScoreReader(const CsvFile& file, const ScoreColumns& columns, bool isWide, const RoleOf& roleOf)
      : file_(&file),
        isWide_(isWide),
        roleOf_(&roleOf),
        scoreColumns_(columns.scores),
        keyColumn_(columns.episodeKey),
        numbersRuns_(isWide &&
                     std::ranges::count(columns.labels, "run", &ScoreColumns::Label::name) == 0) {
    for (const auto& [position, name] : columns.labels) labels_.push_back({position, name});
    set_.skippedColumns = columns.skipped;
    startsWithMethod_ = !labels_.empty() && labels_[0].position == 0 && labels_[0].name == "method";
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

  void checkLabel(const std::string& name, const std::string& field, std::size_t line) const {
    if (field.size() > limits::kLabelBytes)
      throw InputError("{}:{}: a field is longer than the limit of {} bytes", file_->origin(), line,
                       limits::kLabelBytes);
    if (name == "run" ? isMissing(field) : field.empty() && (name == "mission" || name == "method"))
      throw InputError("{}:{}: a score has no {}", file_->origin(), line, name);
  }

  void addRow(CsvRow row, std::size_t line) {
    if (!startsWithMethod_ && isFooterWord(row[0])) {
      throw InputError("{}:{}: the row {} looks like a summary of others; remove it",
                       file_->origin(), line, inQuotes(row[0]));
    }
    ++rows_;
    for (const std::size_t position : scoreColumns_) {
      if (isMissing(row[position])) {
        ++set_.missingScores;
        continue;
      }
      texts_.push_back(row[position]);
      lines_.push_back(line);
      for (auto& [column, name, builder] : labels_) {
        checkLabel(name, row[column], line);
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
      if (!column.name.starts_with("model.")) continue;
      for (const Value& level : column.levels) finder.observe(toText(level));
    }
    return finder.decide(file_->delimiter(), file_->origin());
  }

  /// A column of numbers becomes one, and NA a missing value. Names stay as they are.
  static void giveType(Column& column, char mark) {
    // A budget is whole, so either mark in 20.000 parts its thousands.
    if (column.name == "budget") {
      column = mapped(column, [](const Value& level) {
        const std::string text = toText(level);
        const double number =
            std::max(readNumber(text, '.').value_or(-1), readNumber(text, ',').value_or(-1));
        return number < 0 ? level : Value(toText(number));
      });
    }
    const bool isName =
        isStandardLabel(column.name) && column.name != "budget" && column.name != "run";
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
        throw InputError("{}:{}: found {} as a score, expected a number{}, or NA", file_->origin(),
                         lines_[set_.scores.size()], inQuotes(text),
                         score ? fmt::format(" of at most {} in size", limits::kScore) : "");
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
  /// alike, and methods share its values, each more than once. A column with a setting's name is
  /// not if methods share none, as with a `duration` on the clock.
  void sortOutExtras() {
    const Table& table = set_.labels;
    const bool hasOneMethod = table.at("method").levels.size() == 1;
    const auto count = [&](const std::vector<std::string>& columns) {
      return table.countGroups(table.allRows(), columns);
    };
    std::vector<std::string> known;
    std::vector<const Column*> extras;
    for (const Column& column : table.columns) {
      const bool isCoincidence = (*roleOf_)(column.name) == ColumnRole::kSetting && !hasOneMethod &&
                                 2 * column.levels.size() > table.size() &&
                                 count({"method", column.name}) < column.levels.size() * 3 / 2;
      if (isStandardLabel(column.name) ||
          (!isCoincidence && set_.addSetting(column.name, *roleOf_))) {
        known.push_back(column.name);
      } else if (column.levels.size() > 1) {
        extras.push_back(&column);
      }
    }
    for (const Column* extra : extras) {
      const std::size_t combinations = count({"method", extra->name});
      std::vector<std::string> finer = known;
      finer.push_back(extra->name);
      const bool isShared = hasOneMethod || 2 * combinations >= 3 * extra->levels.size();
      const bool isSetting =
          isShared && 2 * combinations <= table.size() && count(finer) > count(known);
      (isSetting ? set_.settings : set_.unusedColumns).push_back(extra->name);
    }
  }

  const CsvFile* file_;
  bool isWide_;
  const RoleOf* roleOf_;
  std::vector<Label> labels_;
  std::vector<std::size_t> scoreColumns_;
  std::optional<std::size_t> keyColumn_;
  /// A wide table without runs has one in each row.
  bool numbersRuns_;
  bool startsWithMethod_ = false;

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
  const ScoreColumns columns = findScoreColumns(file, layout.isWide, roleOf);
  return ScoreReader(file, columns, layout.isWide, roleOf).read(layout.decimalMark);
}

}  // namespace swarmsmith
