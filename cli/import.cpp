#include "cli/csv_options.hpp"
#include "cli/stored.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "design/study/sheet_import.hpp"
#include "stats/store/snapshot.hpp"
#include "stats/store/store_writer.hpp"

namespace swarmsmith::cli {
namespace {

void importSheet(const Arguments& arguments) {
  const std::string& path = arguments.text("FILE");
  const auto read = [&, text = readTextFile(arguments.text("SHEET"), limits::kCsvBytes)] {
    return readRunSheet(
        text, arguments.text("SHEET"), readStore(path),
        {arguments.text("--model"), decimalMark(arguments), arguments.has("--accept-outliers")});
  };
  const SheetImport sheet = read();
  // Another import into the same cells at the same moment would take these episodes' places.
  for (SheetImport left = sheet; left.added > 0 && !arguments.has("--dry-run"); left = read()) {
    checkWritable(path);
    StoreWriter writer(path, left.definitions, sayThatStoreIsBusy);
    writer.add(std::move(left.record));
    writer.add(commandRecord(arguments.commandLine));
    writer.finish();
  }
  fmt::print(stderr,
             "{} {} scores to {} as the model {}. Stored already: {}. Blank, and so missing: {}.\n",
             arguments.has("--dry-run") ? "Would add" : "Added", sheet.added, inQuotes(path),
             inQuotes(arguments.text("--model")), sheet.known, sheet.blank);
}

}  // namespace

Command importCommand() {
  return {
      "import",
      "Store the scores of a filled run sheet, as one more model.",
      "  swarmsmith import paper.h5 robots/run-sheet.csv --model robots",
      {{"FILE", "", "The store that the designs were exported from", Presence::kRequired, ""},
       {"SHEET", "", "The run sheet, with scores; blank ones can follow later", Presence::kRequired,
        ""},
       {"--model", "NAME", "What the store is to call these scores", Presence::kOptional, "robots"},
       {"--dry-run", "", "Only check the sheet, as stored scores cannot be changed",
        Presence::kSwitch, ""},
       {"--accept-outliers", "", "Take scores far from all simulated ones", Presence::kSwitch, ""},
       decimalOption()},
      importSheet};
}

}  // namespace swarmsmith::cli
