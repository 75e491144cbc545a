#include "cli/analysis.hpp"

#include <algorithm>
#include <fstream>

#include "cli/csv_options.hpp"
#include "cli/stored.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "design/method.hpp"
#include "robots/noise_model.hpp"
#include "sim/mission/read_mission.hpp"
#include "stats/input/score_csv.hpp"
#include "stats/store/snapshot.hpp"
#include "stats/table/filter.hpp"

namespace swarmsmith::cli {
namespace {

ColumnRole roleOf(std::string_view column) {
  const std::string_view head = column.substr(0, column.find('.'));
  const auto isAmong = [&](const std::vector<std::string_view>& keys) {
    return head != "name" && std::ranges::count(keys, head) > 0;
  };
  const bool hasPrefix =
      head != column && isAmong({"model", "controller", "design_model", "design_mission"});
  if (hasPrefix || column == "sweep_seed" || column == "design_command" || isAmong(missionKeys()) ||
      isAmong(noiseModelKeys()))
    return ColumnRole::kSetting;
  return column == "design_start" || isAmong(methodKeys()) ? ColumnRole::kMethodSetting
                                                           : ColumnRole::kOther;
}

ColumnNames columnsOf(const Arguments& arguments, const std::string& option, const Table& labels) {
  ColumnNames names;
  for (const std::string& list : arguments.all(option)) {
    for (const std::string_view key : splitList(list)) {
      const Column* column = findColumn(labels, trimmed(key));
      if (column == nullptr)
        throw InputError("{}: unknown column {}; {}", option, inQuotes(key),
                         suggest(key, namesOf(labels.columns)));
      names.push_back(column->name);
    }
  }
  return names;
}

void readScales(const Arguments& arguments, Question& question) {
  const auto kind =
      arguments.has("--normalise")
          ? static_cast<Normalisation>(arguments.choice("--normalise", kNormalisationNames))
          : Normalisation::kRange;
  if ((kind == Normalisation::kThesis) != arguments.has("--reference"))
    throw InputError("--normalise thesis and --reference MODEL go together");
  if (!arguments.has("--normalise")) return;
  question.scales = Scales(*question.data, kind,
                           arguments.has("--reference") ? arguments.text("--reference") : "");
  question.alwaysScales = true;
}

}  // namespace

std::vector<Option> withAnalysisOptions(std::vector<Option> own) {
  own.insert(
      own.end(),
      {{"FILE", "", "A store, or a CSV file with the columns mission, method and score",
        Presence::kRequired, ""},
       whereOption(),
       {"--by", "COLUMNS",
        "Also set these apart; a summary without mission among them puts missions together",
        Presence::kRepeated, ""},
       {"--pool", "COLUMNS", "Put these together, which are otherwise set apart",
        Presence::kRepeated, ""},
       {"--blocks", "NAME", "missions, runs or episodes [missions if there are several]",
        Presence::kOptional, ""},
       {"--normalise", "NAME", "range, thesis or none [range where missions are put together]",
        Presence::kOptional, ""},
       {"--reference", "MODEL", "Whose scores give the thesis's scale", Presence::kOptional, ""},
       {"--wide", "", "The CSV file has a column for each method", Presence::kSwitch, ""},
       decimalOption()});
  return own;
}

std::optional<StoreFile> openStore(const Arguments& arguments) {
  const std::filesystem::path path = arguments.text("FILE");
  std::error_code ignored;
  std::string start(4, '\0');
  if (std::filesystem::is_regular_file(path, ignored))
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (start != "\x89HDF" && path.extension() != ".h5") return std::nullopt;
  for (const char* option : {"--wide", "--decimal"}) {
    if (arguments.has(option)) throw InputError("{} has no effect on a store", option);
  }
  return readStore(path);
}

ScoreSet readScores(const Arguments& arguments, const std::optional<StoreFile>& store) {
  if (store) return scoresOfStore(*store, roleOf);
  const CsvLayout layout{arguments.has("--wide"), decimalMark(arguments)};
  return readScoreCsv(readTextFile(arguments.text("FILE"), limits::kCsvBytes),
                      arguments.text("FILE"), layout, roleOf);
}

Question readQuestion(const Arguments& arguments, const ScoreSet& scores) {
  Question question(scores);
  question.cells = chosenRows(scores.labels, arguments, "score");
  question.apart = columnsOf(arguments, "--by", scores.labels);
  const ColumnNames pooled = columnsOf(arguments, "--pool", scores.labels);
  const ColumnNames idle =
      except(except(pooled, question.sliceColumns()), question.contestantColumns());
  if (!idle.empty())
    throw InputError("--pool: {} is not set apart in the first place", idle.front());
  question.pooled = pooled;
  if (arguments.has("--blocks"))
    question.blocking = static_cast<Blocking>(arguments.choice("--blocks", kBlockingNames));
  readScales(arguments, question);
  return question;
}

}  // namespace swarmsmith::cli
