#include <algorithm>

#include "cli/analysis.hpp"
#include "cli/stored.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "stats/analysis/comparisons.hpp"
#include "stats/analysis/printing.hpp"
#include "stats/analysis/summary.hpp"
#include "stats/store/scores.hpp"
#include "stats/table/escape.hpp"

namespace swarmsmith::cli {
namespace {

enum class Analysis : std::uint8_t { kSummary, kWilcoxon, kFriedman, kGap, kTable };
constexpr std::array<std::string_view, 5> kAnalysisNames{"summary", "wilcoxon", "friedman", "gap",
                                                         "table"};

/// In constant memory, however many scores there are.
void printStoredRows(const Arguments& arguments, const StoreFile& store, TableFormat format) {
  const Table cells = store.table("cells");
  const std::vector<std::string> labels = labelColumns(cells);
  RowNumbers rows = cells.size() == 0 ? RowNumbers() : chosenRows(cells, arguments, "score");
  std::vector<std::string> order = labels;
  order.emplace_back("id");
  cells.sort(rows, order);

  std::vector<std::string> fields{"episode", "seed"};
  for (const std::string& column : store.hdf5().columnNames("scores")) {
    if (column.starts_with("drawn.")) fields.push_back(column);
  }
  fields.emplace_back("score");
  std::vector<std::string> headings = labels;
  headings.insert(headings.end(), fields.begin(), fields.end());
  TablePrinter printer(stdout, format, headings);
  forEachScoreBatch(store, rows, fields, [&](std::size_t cell, const Columns& batch) {
    std::vector<Value> row(headings.size());
    std::ranges::transform(labels, row.begin(),
                           [&](const auto& label) { return cells.value(label, cell); });
    for (std::size_t episode = 0; episode < sizeOf(batch.at("score")); ++episode) {
      for (std::size_t field = 0; field < fields.size(); ++field)
        row[labels.size() + field] = valueAt(batch.at(fields[field]), episode);
      printer.add(row);
    }
  });
  printer.finish();
}

void printCsvRows(const Question& question, TableFormat format) {
  const std::vector<std::string_view> labels = namesOf(question.labels().columns);
  std::vector<std::string> headings(labels.begin(), labels.end());
  headings.emplace_back("score");
  TablePrinter printer(stdout, format, headings);
  for (const std::size_t cell : question.cells) {
    std::vector<Value> row;
    for (const Column& column : question.labels().columns) row.push_back(column[cell]);
    row.emplace_back(question.data->scores[cell]);
    printer.add(row);
  }
  printer.finish();
}

void refuseIdleOptions(const Arguments& arguments, Analysis analysis) {
  const auto refuse = [&](std::initializer_list<const char*> options) {
    for (const char* option : options) {
      if (arguments.has(option))
        throw InputError("{} has no effect on stats {}", option, arguments.text("ANALYSIS"));
    }
  };
  if (analysis != Analysis::kWilcoxon) refuse({"--a", "--b", "--unpaired"});
  if (analysis != Analysis::kGap) refuse({"--from"});
  if (analysis == Analysis::kTable)
    refuse({"--by", "--pool", "--blocks", "--normalise", "--reference", "--table"});
}

Findings analyse(const Arguments& arguments, Analysis analysis, const Question& question) {
  if (analysis == Analysis::kSummary)
    return summarise(question,
                     !question.apart.empty() && std::ranges::count(question.apart, "mission") == 0);
  Findings findings;
  if (analysis == Analysis::kWilcoxon)
    findings = wilcoxonFindings(
        question, {arguments.find("--a"), arguments.find("--b"), !arguments.has("--unpaired")});
  if (analysis == Analysis::kFriedman) findings = friedmanFindings(question);
  if (analysis == Analysis::kGap) findings = gapFindings(question, arguments.find("--from"));
  if (!findings.items.empty()) return findings;
  const std::string_view need =
      analysis == Analysis::kGap
          ? R"(no design has scores both under its design model, or else under "design" or --from MODEL, and under another model or engine)"
          : "no two methods have scores with the same budget, model, engine and settings, in the "
            "same blocks";
  throw InputError("there is nothing to compare: {}{}", need,
                   findings.notes.empty() ? "" : "\n  " + terminalText(findings.notes.front()));
}

void runStats(const Arguments& arguments) {
  const auto analysis = static_cast<Analysis>(arguments.choice("ANALYSIS", kAnalysisNames));
  const auto format = static_cast<TableFormat>(arguments.choice("--format", kTableFormatNames));
  refuseIdleOptions(arguments, analysis);
  const std::optional<StoreFile> store = openStore(arguments);
  if (analysis == Analysis::kTable && store) {
    printStoredRows(arguments, *store, format);
    return;
  }
  const ScoreSet scores = readScores(arguments, store);
  const Question question = readQuestion(arguments, scores);
  if (analysis == Analysis::kTable) {
    printCsvRows(question, format);
    return;
  }
  Findings findings = analyse(arguments, analysis, question);
  std::ranges::copy(question.notes(), std::back_inserter(findings.notes));
  printFindings(findings, {format, arguments.find("--table"), analysis == Analysis::kSummary},
                stdout, stderr);
}

}  // namespace

Command statsCommand() {
  std::vector<Option> options = withAnalysisOptions(
      {{"ANALYSIS", "", "summary, wilcoxon, friedman, gap or table", Presence::kRequired, ""}});
  options.insert(
      options.end(),
      {{"--a", "METHOD", "One side of wilcoxon: a method, or a filter [all pairs]",
        Presence::kOptional, ""},
       {"--b", "METHOD", "The other side", Presence::kOptional, ""},
       {"--unpaired", "", "The rank-sum test in place of the signed-rank test", Presence::kSwitch,
        ""},
       {"--from", "MODEL", "Where gap starts from [the design model]", Presence::kOptional, ""},
       {"--format", "NAME", "table, csv, json or latex", Presence::kOptional, "table"},
       {"--table", "NAME", "Print only this one of the tables [in CSV, the first]",
        Presence::kOptional, ""}});
  return {"stats", "Summarise scores, compare methods, and measure the reality gap.",
          "  swarmsmith stats summary paper.h5 --where model=pseudo-reality\n"
          "  swarmsmith stats wilcoxon paper.h5 --a chocolate --b evostick --format json\n"
          "  swarmsmith stats friedman scores.csv --format latex",
          options, runStats};
}

}  // namespace swarmsmith::cli
