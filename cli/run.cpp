#include <algorithm>

#include "cli/progress_bar.hpp"
#include "cli/score_printer.hpp"
#include "cli/simulation.hpp"
#include "core/limits.hpp"

namespace swarmsmith::cli {
namespace {

constexpr std::uint64_t kBatchPerThread = 4096;

void runEpisodes(const Arguments& arguments) {
  const Simulation simulation(arguments, "controller");
  const Controller controller =
      loadController(arguments.text("--controller"), simulation.overrides.controllerEdits());
  const std::uint64_t count = arguments.whole("--episodes", 1, limits::kEpisodes);
  ScorePrinter printer(static_cast<Format>(arguments.choice("--format", kFormatNames)),
                       {{"mission", simulation.missions.front().name},
                        {"model", simulation.model.name},
                        {"engine", arguments.text("--engine")},
                        {"controller", toText(controller)}});
  ProgressBar progress(count);
  simulation.inParallel([&] {
    for (std::uint64_t next = 0; next < count;) {
      std::vector<Episode> batch(std::min(count - next, kBatchPerThread * simulation.threads));
      for (Episode& episode : batch) {
        episode = {simulation.missions.data(),
                   &simulation.model,
                   {&controller, 1},
                   simulation.seed + next++};
      }
      const std::vector<double> scores = simulation.engine->scores(batch, progress.counter());
      progress.erase();
      for (std::size_t index = 0; index < batch.size(); ++index)
        printer.add(batch[index].seed, scores[index]);
    }
  });
  printer.finish();
}

}  // namespace

Command runCommand() {
  return {"run", "Score a controller on a mission.",
          "  swarmsmith run foraging --controller \"--nstates 1 --s0 0 --rwm0 5\" --episodes 10\n"
          "  swarmsmith run aac --controller best.txt --model pseudo-reality --format csv",
          withSimulationOptions(
              {{"--controller", "TEXT", "A controller string, or a file that holds one",
                Presence::kRequired, ""},
               {"--episodes", "N", "Episode i, from 0, has the seed --seed + i",
                Presence::kOptional, "1"},
               {"--format", "NAME", "table, csv or json", Presence::kOptional, "table"}}),
          runEpisodes};
}

}  // namespace swarmsmith::cli
