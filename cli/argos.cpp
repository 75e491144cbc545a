#include <fmt/core.h>

#include "cli/simulation.hpp"
#include "design/study/stored_designs.hpp"
#include "interop/argos/argos_run.hpp"

namespace swarmsmith::cli {
namespace {

void runInArgos(const Arguments& arguments) {
  const MissionVariant mission = missionAt(Source::load("mission", arguments.text("MISSION")));
  const ModelVariant model = modelAt(Source::load("model", arguments.text("--model")));
  const Controller controller = findController(arguments.text("--controller"));
  fmt::print("Score {}\n", scoreInArgos({&mission->thing,
                                         &model->thing,
                                         {&controller, 1},
                                         arguments.whole("--seed", 0, INT64_MAX)}));
}

}  // namespace

Command argosCommand() {
  return {"argos",
          "Run one episode in an installed ARGoS. It is what --engine argos calls.",
          "  swarmsmith argos foraging --controller best.txt --model design --seed 7",
          {missionArgument(),
           {"--controller", "TEXT", "A controller string, file or stored design",
            Presence::kRequired, ""},
           {"--model", "MODEL", "A built-in noise model or a file", Presence::kRequired, ""},
           {"--seed", "N", "Decides the start and the noise", Presence::kOptional, "1"}},
          runInArgos};
}

}  // namespace swarmsmith::cli
