#include <algorithm>

#include "cli/progress_bar.hpp"
#include "cli/score_printer.hpp"
#include "cli/simulation.hpp"
#include "cli/threads.hpp"
#include "cli/trajectory.hpp"
#include "core/limits.hpp"

namespace swarmsmith::cli {
namespace {

constexpr std::uint64_t kBatchPerThread = 4096;

void runEpisodes(const Arguments& arguments) {
  const Simulation simulation(arguments, {"mission", "model", "controller"});
  const ModelVariant model = simulation.model(modelName(arguments));
  const MissionVariant mission = simulation.mission(arguments.text("MISSION"));
  const Controller controller = simulation.controller(arguments.text("--controller"));
  const std::uint64_t count = arguments.whole("--episodes", 1, limits::kEpisodes);
  const std::uint64_t batchSize =
      kBatchPerThread * static_cast<std::uint64_t>(threadCount(arguments));
  const auto format = static_cast<Format>(arguments.choice("--format", kFormatNames));
  if (arguments.has("--trajectory")) {
    checkDistinctFiles(arguments, {"--controller", "--trajectory"});
    saveTrajectories(arguments.text("--trajectory"), *simulation.engine->thing,
                     {&mission->thing, &model->thing, {&controller, 1}, simulation.seed, true},
                     count);
  }
  const ScorePrinter::Labels labels{{"mission", mission->name},
                                    {"model", model->name},
                                    {"engine", simulation.engine->name},
                                    {"controller", toText(controller)}};
  // Made with the first scores, so that an engine that fails at once leaves no header.
  std::optional<ScorePrinter> printer;
  ProgressBar progress(count);
  inParallel(arguments, [&] {
    for (std::uint64_t next = 0; next < count;) {
      std::vector<Episode> batch(std::min(count - next, batchSize));
      for (Episode& episode : batch) {
        episode = {&mission->thing, &model->thing, {&controller, 1}, simulation.seed + next++};
      }
      const std::vector<double> scores =
          simulation.engine->thing->scores(batch, progress.counter());
      progress.erase();
      if (!printer) printer.emplace(format, labels);
      for (std::size_t index = 0; index < batch.size(); ++index)
        printer->add(batch[index].seed, scores[index]);
    }
  });
  if (printer) printer->finish();
}

}  // namespace

Command runCommand() {
  return {"run", "Score a controller on a mission.",
          "  swarmsmith run foraging --controller \"--nstates 1 --s0 0 --rwm0 5\" --episodes 10\n"
          "  swarmsmith run aac --controller best.txt --model pseudo-reality --format csv",
          withSimulationOptions(
              {missionArgument(),
               {"--controller", "TEXT", "A controller string, file or stored design",
                Presence::kRequired, ""},
               {"--episodes", "N", "Episode i, from 0, has the seed --seed + i",
                Presence::kOptional, "1"},
               {"--trajectory", "FILE", "Save every robot's pose in every tick, as CSV",
                Presence::kOptional, ""},
               {"--format", "NAME", "table, csv or json", Presence::kOptional, "table"}}),
          runEpisodes};
}

}  // namespace swarmsmith::cli
