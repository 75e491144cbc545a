#include "design/study/sheet_import.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "core/builtins.hpp"
#include "core/csv/csv_file.hpp"
#include "core/csv/decimal_mark.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "design/episode_evaluator.hpp"
#include "design/study/trials.hpp"
#include "stats/store/scores.hpp"

namespace swarmsmith {
namespace {

/// However it was typed.
std::string labelKeyOf(std::string_view label) {
  std::string key = columnKey(label);
  std::erase_if(key, [](char letter) { return letter == '-' || letter == '_'; });
  return key;
}

/// The subject's labels, in the world of the measurements.
Row measuredCell(const Row& simulated, const std::string& model) {
  Row cell = simulated;
  std::erase_if(cell, [](const auto& field) { return field.first.starts_with("model."); });
  for (const char* column : {"id", "model_text", "engine_revision", "version", "seeds"})
    cell.erase(column);
  cell["model"] = model;
  cell["engine"] = std::string(kMeasuredEngine);
  cell["id"] = idOfRow(cell);
  cell["seeds"] = simulated.at("seeds");
  cell["version"] = kVersion;
  return cell;
}

struct SheetRun {
  std::size_t line = 0;
  std::optional<double> score;
};
/// A subject's, by round.
using SheetRuns = std::map<std::int64_t, SheetRun>;

/// By the text of each mission, the scores that need no second look: up to ten times any that
/// was simulated, and of no other sign.
std::map<std::string, Range> plausibleScores(const StoreFile& store) {
  const Table cells = store.table("cells", {"mission_text", "engine"});
  RowNumbers simulated = cells.allRows();
  std::erase_if(simulated,
                [&](auto cell) { return cells.text("engine", cell) == kMeasuredEngine; });
  std::map<std::string, Range> ranges;
  forEachScoreBatch(store, simulated, {"score"}, [&](std::size_t cell, const Columns& batch) {
    Range& range = ranges[cells.text("mission_text", cell)];
    const auto [least, most] =
        std::ranges::minmax(std::get<std::vector<double>>(batch.at("score")));
    range = Range::real(std::min(range.low, 10 * least), std::max(range.high, 10 * most));
  });
  std::erase_if(ranges, [](const auto& entry) { return entry.second.low == entry.second.high; });
  return ranges;
}

class SheetReader {
 public:
  SheetReader(std::string text, const std::string& origin, const StoreFile& store)
      : file_(std::move(text), origin),
        store_(&store),
        columns_(file_.findColumns(std::array<std::string, 2>{"label", "score"})),
        round_(file_.findColumn("round")),
        mission_(file_.findColumn("mission")) {
    const Table designs = store.table("designs");
    subjects_ = trialSubjects(store, designs, designs.allRows());
    for (std::size_t index = 0; index < subjects_.size(); ++index)
      subjectsByLabel_.emplace(labelKeyOf(subjects_[index].label), index);
  }

  SheetImport read(const SheetOptions& options) && {
    const auto& [model, decimalMark, acceptsOutliers] = options;
    if (!acceptsOutliers) plausible_ = plausibleScores(*store_);
    const char mark = decimalMark ? *decimalMark : findDecimalMark(file_, std::array{columns_[1]});
    file_.forEachRow([&](CsvRow row, std::size_t line) { addRow(row, line, mark); });
    result_.definitions = {{"model", model, std::string(kMeasuredModelText)}};
    static_cast<void>(store_->agreesWith(result_.definitions));

    std::vector<Row> cells;
    RowNumbers storedCells;
    for (const auto& [subject, runs] : runs_) {
      const Row& cell = cells.emplace_back(measuredCell(subjects_[subject].cell, model));
      if (const auto position = store_->find("cells", toText(cell.at("id"))))
        storedCells.push_back(static_cast<std::uint32_t>(*position));
    }
    if (!storedCells.empty()) readStoredScores(storedCells);
    auto cell = cells.begin();
    for (const auto& [subject, runs] : runs_) addBatch(std::move(*cell++), runs, model);
    if (result_.added + result_.known == 0)
      throw InputError("{}: it has no scores yet", file_.origin());
    return std::move(result_);
  }

 private:
  template <typename... Args>
  [[noreturn]] void fail(std::size_t line, fmt::format_string<Args...> format,
                         Args&&... args) const {
    throw InputError("{}:{}: {}", file_.origin(), line,
                     fmt::format(format, std::forward<Args>(args)...));
  }

  [[nodiscard]] std::size_t subjectOf(CsvRow row, std::size_t line) const {
    const std::string& label = row[columns_[0]];
    std::vector<std::size_t> matches;
    for (auto [match, end] = subjectsByLabel_.equal_range(labelKeyOf(label)); match != end; ++match)
      matches.push_back(match->second);
    if (matches.size() != 1) {
      fail(line, "the label {} fits {} design in {}", inQuotes(label),
           matches.empty() ? "no" : "more than one", inQuotes(store_->name()));
    }
    const std::string mission = toText(subjects_[matches[0]].cell.at("mission"));
    // A spreadsheet may have rewritten a name such as 007.
    if (mission_ && !row[*mission_].empty() && !readNumber(mission, '.') &&
        columnKey(row[*mission_]) != columnKey(trimmed(mission)))
      fail(line, "the label {} is for the mission {}, not {}", inQuotes(label), inQuotes(mission),
           inQuotes(row[*mission_]));
    return matches[0];
  }

  /// For slips that would silently change or lose a score.
  void checkNeighbours(CsvRow row, std::size_t line) const {
    for (const std::string& field : row) {
      if (field.find('\n') == std::string::npos) continue;
      for (const std::string_view word : split(field, ",;\t\r\n")) {
        if (subjectsByLabel_.contains(labelKeyOf(word)))
          fail(line, "a quote that opens here swallows the row of {}; close it", word);
      }
    }
    const std::size_t next = columns_[1] + 1;
    if (next < row.size() && next == file_.findColumn("notes") &&
        (readNumber(row[next], '.') || readNumber(row[next], ','))) {
      fail(line,
           "found {} as a note, which looks like a score or its decimals; move it, or add a word "
           "to it",
           inQuotes(row[next]));
    }
  }

  void addRow(CsvRow row, std::size_t line, char mark) {
    const std::size_t subject = subjectOf(row, line);
    checkNeighbours(row, line);
    const Range rounds = Range::integer(1, limits::kEpisodes);
    const double round = round_ ? readNumber(row[*round_], mark).value_or(0) : 1;
    if (round_ && !rounds.contains(round))
      fail(line, "found {} as a round, expected {}", inQuotes(row[*round_]), rounds.describe());
    const std::string& field = row[columns_[1]];
    const std::optional<double> score = readNumber(field, mark);
    if (!isMissing(field) && (!score || std::abs(*score) > limits::kScore))
      fail(line, "found {} as a score, expected a number, or nothing", inQuotes(field));
    const auto plausible = plausible_.find(toText(subjects_[subject].cell.at("mission_text")));
    if (score && plausible != plausible_.end() && !plausible->second.contains(*score)) {
      fail(line,
           "found {}, which is over ten times any simulated score on this mission, or of another "
           "sign; if it is right, add --accept-outliers",
           *score);
    }
    const auto [run, isNew] =
        runs_[subject].try_emplace(static_cast<std::int64_t>(round), SheetRun{line, score});
    if (!isNew) {
      fail(line, "round {} of {} is on line {} already; a further run needs a round of its own",
           round, subjects_[subject].label, run->second.line);
    }
  }

  void readStoredScores(const RowNumbers& cells) {
    forEachScoreBatch(
        *store_, cells, {"seed", "score"}, [&](std::size_t cell, const Columns& batch) {
          const auto& seeds = std::get<std::vector<std::int64_t>>(batch.at("seed"));
          for (std::size_t episode = 0; episode < seeds.size(); ++episode)
            stored_[cell][seeds[episode]] = realOf(valueAt(batch.at("score"), episode));
        });
  }

  void addBatch(Row cell, const SheetRuns& runs, const std::string& model) {
    const std::optional<std::size_t> position = store_->find("cells", toText(cell.at("id")));
    const std::map<std::int64_t, double>& stored = stored_[position.value_or(SIZE_MAX)];
    std::vector<std::int64_t> seeds;
    std::vector<double> scores;
    for (const auto& [round, run] : runs) {
      // That of the simulated episode with its number, with which tests then pair it.
      const auto seed = static_cast<std::int64_t>(
          assessmentSeed(std::bit_cast<std::uint64_t>(std::get<std::int64_t>(cell.at("seeds"))),
                         static_cast<std::size_t>(round - 1)));
      const auto earlier = stored.find(seed);
      if (earlier != stored.end()) {
        if (run.score != earlier->second) {
          fail(run.line,
               "{} already has {} for this run, and a store keeps what it has; give a further run "
               "a round of its own, or import a corrected sheet under another --model",
               inQuotes(model), earlier->second);
        }
        ++result_.known;
      } else if (run.score) {
        seeds.push_back(seed);
        scores.push_back(*run.score + 0.0);
      } else {
        ++result_.blank;
      }
    }
    result_.added += scores.size();
    if (scores.empty()) return;
    result_.record.batches.push_back({std::move(cell),
                                      std::ssize(stored),
                                      {{"seed", std::move(seeds)}, {"score", std::move(scores)}}});
  }

  CsvFile file_;
  const StoreFile* store_;
  /// Of the label and the score.
  std::vector<std::size_t> columns_;
  std::optional<std::size_t> round_;
  std::optional<std::size_t> mission_;
  std::vector<TrialSubject> subjects_;
  std::multimap<std::string, std::size_t> subjectsByLabel_;
  /// By subject.
  std::map<std::size_t, SheetRuns> runs_;
  /// By cell and seed.
  std::map<std::size_t, std::map<std::int64_t, double>> stored_;
  std::map<std::string, Range> plausible_;
  SheetImport result_;
};

}  // namespace

SheetImport readRunSheet(std::string text, const std::string& origin, const StoreFile& store,
                         const SheetOptions& options) {
  const std::string& model = options.model;
  const bool isSimulated =
      std::ranges::count(builtinsOf("model"), model, &Builtin::name) > 0 ||
      store.definition("model", model).value_or(std::string(kMeasuredModelText)) !=
          kMeasuredModelText;
  if (isSimulated)
    throw InputError("--model: {} is a simulated model; give the measurements a name of their own",
                     inQuotes(model));
  if (model.empty() || model.size() > limits::kLabelBytes)
    throw InputError("--model: expected 1 to {} bytes of text", limits::kLabelBytes);
  return SheetReader(std::move(text), origin, store).read(options);
}

}  // namespace swarmsmith
