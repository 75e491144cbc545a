#include <algorithm>

#include "cli/stored.hpp"
#include "stats/store/scores.hpp"
#include "stats/store/snapshot.hpp"
#include "stats/table/printer.hpp"

namespace swarmsmith::cli {
namespace {

void printTable(const Arguments& arguments, TableFormat format) {
  const StoreFile store = readStore(arguments.text("FILE"));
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

void runStats(const Arguments& arguments) {
  constexpr std::array<std::string_view, 1> kAnalyses{"table"};
  static_cast<void>(arguments.choice("ANALYSIS", kAnalyses));
  printTable(arguments, static_cast<TableFormat>(arguments.choice("--format", kTableFormatNames)));
}

}  // namespace

Command statsCommand() {
  return {"stats",
          "Print a store's scores.",
          "  swarmsmith stats table paper.h5 --where model=pseudo-reality --format csv",
          {{"ANALYSIS", "", "table", Presence::kRequired, ""},
           {"FILE", "", "A store", Presence::kRequired, ""},
           whereOption(),
           {"--format", "NAME", "table, csv, json or latex", Presence::kOptional, "table"}},
          runStats};
}

}  // namespace swarmsmith::cli
