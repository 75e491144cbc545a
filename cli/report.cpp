#include "report/report.hpp"

#include "cli/analysis.hpp"
#include "core/files.hpp"

namespace swarmsmith::cli {
namespace {

void writeReport(const Arguments& arguments) {
  checkWritable(arguments.text("--out"));
  checkDistinctFiles(arguments, {"FILE", "--out"});
  const std::optional<StoreFile> store = openStore(arguments);
  const ScoreSet scores = readScores(arguments, store);
  writeTextFile(
      arguments.text("--out"),
      reportPage(readQuestion(arguments, scores), store ? &*store : nullptr,
                 std::filesystem::path(arguments.text("FILE")).filename(), arguments.commandLine));
}

}  // namespace

Command reportCommand() {
  return {"report", "Write the figures and tests of a store or CSV file as one HTML file.",
          "  swarmsmith report paper.h5 --out report.html",
          withAnalysisOptions({{"--out", "FILE", "The HTML file", Presence::kRequired, ""}}),
          writeReport};
}

}  // namespace swarmsmith::cli
