#include "design/design.hpp"

#include <fmt/core.h>

#include "cli/progress_bar.hpp"
#include "cli/simulation.hpp"
#include "core/files.hpp"
#include "core/limits.hpp"
#include "stats/moments.hpp"

namespace swarmsmith::cli {
namespace {

constexpr std::size_t kAssessments = 100;

void printSummary(const Simulation& simulation, const Design& design, std::int64_t budget) {
  fmt::print(stderr, "Used {} of {} episodes in {:.1f} s. Mean score over {} fresh episodes:\n",
             design.episodesUsed, budget, design.time.count(), kAssessments);
  const NoiseModel pseudoReality = loadNoiseModel("pseudo-reality");
  for (const NoiseModel* model : {&simulation.model, &pseudoReality}) {
    const World world{&simulation.mission, model, simulation.engine.get()};
    const Moments scores(assess(world, design.controller, kAssessments, simulation.seed));
    fmt::print(stderr, "  {:<16} {:.5g} (sd {:.4g})\n", model->name, scores.mean(), scores.sd());
    if (*model == pseudoReality) break;
  }
}

void runDesign(const Arguments& arguments) {
  const Simulation simulation(arguments, "method");
  const Method method = readMethod(simulation.overrides.load("method", arguments.text("--method")));
  const auto budget = static_cast<std::int64_t>(arguments.whole("--budget", 0, limits::kEpisodes));
  if (arguments.has("--out")) checkWritable(arguments.text("--out"));

  simulation.inParallel([&] {
    ProgressBar progress(static_cast<std::uint64_t>(budget));
    const Design design =
        designController(simulation.world(), method, budget, simulation.seed, progress.counter());
    progress.erase();
    const std::string text = toText(design.controller) + '\n';
    fmt::print("{}", text);
    static_cast<void>(std::fflush(stdout));
    if (arguments.has("--out")) writeTextFile(arguments.text("--out"), text);
    printSummary(simulation, design, budget);
  });
}

}  // namespace

Command designCommand() {
  return {
      "design", "Design a controller for a mission, and print it.",
      "  swarmsmith design foraging --method chocolate --budget 100000 --out best.txt\n"
      "  swarmsmith design aac --method chocolate --budget 20000 --set max_states=3",
      withSimulationOptions(
          {{"--method", "METHOD", "A built-in method or a TOML file", Presence::kOptional,
            "chocolate"},
           {"--budget", "N", "The most episodes to use", Presence::kRequired, ""},
           {"--out", "FILE", "Also write the controller to this file", Presence::kOptional, ""}}),
      runDesign};
}

}  // namespace swarmsmith::cli
