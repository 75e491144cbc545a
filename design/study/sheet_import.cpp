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

/// A subject's runs in the sheet, by round.
struct Runs {
  struct Run {
    std::size_t line = 0;
    std::optional<double> score;
  };
  std::map<std::int64_t, Run> byRound;
};

class SheetReader {
 public:
  SheetReader(std::string text, const std::string& origin, const StoreFile& store)
      : file_(std::move(text), origin),
        store_(&store),
        columns_(file_.findColumns({"label", "score"})),
        round_(file_.findColumn("round")),
        mission_(file_.findColumn("mission")) {
    const Table designs = store.table("designs");
    subjects_ = trialSubjects(store, designs, designs.allRows());
    for (std::size_t index = 0; index < subjects_.size(); ++index)
      subjectsByLabel_.emplace(labelKeyOf(subjects_[index].label), index);
  }

  SheetImport read(const std::string& model, std::optional<char> decimalMark) && {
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

  void addRow(CsvRow row, std::size_t line, char mark) {
    const std::size_t subject = subjectOf(row, line);
    const Range rounds = Range::integer(1, limits::kEpisodes);
    const double round = round_ ? readNumber(row[*round_], mark).value_or(0) : 1;
    if (round_ && !rounds.contains(round))
      fail(line, "found {} as a round, expected {}", inQuotes(row[*round_]), rounds.describe());
    const std::string& field = row[columns_[1]];
    const std::optional<double> score = readNumber(field, mark);
    if (!isMissing(field) && (!score || std::abs(*score) > limits::kScore))
      fail(line, "found {} as a score, expected a number, or nothing", inQuotes(field));
    const auto [run, isNew] = runs_[subject].byRound.try_emplace(static_cast<std::int64_t>(round),
                                                                 Runs::Run{line, score});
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

  void addBatch(Row cell, const Runs& runs, const std::string& model) {
    const std::optional<std::size_t> position = store_->find("cells", toText(cell.at("id")));
    const std::map<std::int64_t, double>& stored = stored_[position.value_or(SIZE_MAX)];
    std::vector<std::int64_t> seeds;
    std::vector<double> scores;
    for (const auto& [round, run] : runs.byRound) {
      // That of the simulated episode with its number, with which tests then pair it.
      const auto seed = static_cast<std::int64_t>(
          assessmentSeed(std::bit_cast<std::uint64_t>(std::get<std::int64_t>(cell.at("seeds"))),
                         static_cast<std::size_t>(round - 1)));
      const auto earlier = stored.find(seed);
      if (!run.score) {
        ++result_.blank;
      } else if (earlier == stored.end()) {
        seeds.push_back(seed);
        scores.push_back(*run.score + 0.0);
      } else if (earlier->second == *run.score) {
        ++result_.known;
      } else {
        fail(run.line,
             "found {}, but {} already has {} for this run, and a store keeps what it has; give a "
             "further run a round of its own, or import a corrected sheet under another --model",
             *run.score, inQuotes(model), earlier->second);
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
  std::map<std::size_t, Runs> runs_;
  /// By cell and seed.
  std::map<std::size_t, std::map<std::int64_t, double>> stored_;
  SheetImport result_;
};

}  // namespace

SheetImport readRunSheet(std::string text, const std::string& origin, const StoreFile& store,
                         const std::string& model, std::optional<char> decimalMark) {
  const bool isSimulated =
      std::ranges::count(builtinsOf("model"), model, &Builtin::name) > 0 ||
      store.definition("model", model).value_or(std::string(kMeasuredModelText)) !=
          kMeasuredModelText;
  if (isSimulated)
    throw InputError("--model: {} is a simulated model; give the measurements a name of their own",
                     inQuotes(model));
  if (model.empty() || model.size() > limits::kLabelBytes)
    throw InputError("--model: expected 1 to {} bytes of text", limits::kLabelBytes);
  return SheetReader(std::move(text), origin, store).read(model, decimalMark);
}

}  // namespace swarmsmith
