#include <fmt/format.h>

#include "cli/drop_in.hpp"
#include "core/notes.hpp"

namespace swarmsmith::cli {
namespace {

void runForIrace(const Arguments& arguments) {
  // irace reads standard error too, and takes anything but the number for a failure.
  sendNotesTo({});
  const DropIn world(arguments, arguments.text("INSTANCE"));
  const Controller controller = world.parse(fmt::format("{}", fmt::join(arguments.rest, " ")));
  fmt::print("{}\n", 0 - world.score(controller, arguments.whole("SEED", 0, INT64_MAX)));
}

}  // namespace

Command targetRunnerCommand() {
  return {
      "target-runner",
      "Serve irace: run one episode, and print the negative of its score.",
      "  swarmsmith target-runner 1 1 4711 foraging.argos --nstates 1 --s0 0 --rwm0 5\n"
      "  In irace's scenario, targetRunner may be the path of swarmsmith itself.",
      withDropInOptions(
          {{"CANDIDATE", "", "irace's number for it", Presence::kRequired, ""},
           {"INSTANCE_ID", "", "irace's number for the instance", Presence::kRequired, ""},
           {"SEED", "", "The episode's", Presence::kRequired, ""},
           {"INSTANCE", "", "An .argos file or any other mission; the controller's flags follow",
            Presence::kRequired, ""}}),
      runForIrace,
      true};
}

}  // namespace swarmsmith::cli
