#include "design/study/study.hpp"

#include "cli/campaign.hpp"
#include "cli/threads.hpp"
#include "core/files.hpp"

namespace swarmsmith::cli {
namespace {

void runStudy(const Arguments& arguments) {
  const std::string& path = arguments.text("STUDY");
  const std::string text = readTextFile(path);
  runCampaign(readStudy({text, path}), arguments, text);
}

}  // namespace

Command studyCommand() {
  std::vector<Option> options =
      withCampaignOptions({{"STUDY", "", "A TOML file that lists missions, methods and budgets",
                            Presence::kRequired, ""}});
  options.push_back(threadsOption());
  return {"study", "Design with every method for every mission, and assess each design.",
          "  swarmsmith study paper.toml --dry-run\n"
          "  swarmsmith study paper.toml --store paper.h5\n"
          "  mpirun swarmsmith study paper.toml --store paper.h5",
          options, runStudy};
}

}  // namespace swarmsmith::cli
