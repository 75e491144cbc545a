#include "design/design.hpp"

#include <fmt/core.h>

#include <csignal>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/progress_bar.hpp"
#include "cli/simulation.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/limits.hpp"
#include "stats/moments.hpp"

namespace swarmsmith::cli {
namespace {

constexpr std::size_t kAssessments = 100;

std::atomic<bool> isInterrupted = false;

/// The first Ctrl-C asks the design to stop, and a second ends the program.
extern "C" void onInterrupt(int signal) {
  isInterrupted = true;
  static_cast<void>(std::signal(signal, SIG_DFL));
}

/// By mission, each over its varied settings.
void printSummary(const Simulation& simulation, const Design& design, std::int64_t budget) {
  fmt::print(stderr, "Used {} of {} episodes in {:.1f} s. Mean score over {} fresh episodes:\n",
             design.episodesUsed, budget, design.time.count(), kAssessments);
  std::map<std::string, std::vector<Mission>> byName;
  for (const Mission& mission : simulation.missions) byName[mission.name].push_back(mission);
  const NoiseModel pseudoReality = loadNoiseModel("pseudo-reality");
  for (const auto& [name, missions] : byName) {
    if (byName.size() > 1) fmt::print(stderr, "{}\n", name);
    for (const NoiseModel* model : {&simulation.model, &pseudoReality}) {
      const Moments scores(assess({missions, model, simulation.engine.get()}, design.controller(),
                                  kAssessments, simulation.seed));
      fmt::print(stderr, "  {:<16} {:.5g} (sd {:.4g})\n", model->name, scores.mean(), scores.sd());
      if (*model == pseudoReality) break;
    }
  }
}

std::string historyText(const Design& design) {
  std::string text;
  for (const auto& [episodes, controller] : design.history) {
    text +=
        nlohmann::ordered_json{{"episodes", episodes}, {"controller", toText(controller)}}.dump() +
        '\n';
  }
  return text;
}

std::optional<Controller> loadStart(const Arguments& arguments) {
  if (!arguments.has("--start")) return std::nullopt;
  Controller start = loadController(arguments.text("--start"));
  const auto* tree = std::get_if<BehaviourTree>(&start);
  if (tree != nullptr && tree->dialect == Dialect::kAutomode) {
    fmt::print(
        stderr,
        "The start will run with the standard modules, not those of AutoMoDe's tree program.\n");
  }
  return start;
}

void runDesign(const Arguments& arguments) {
  const Simulation simulation(arguments, "method");
  const Method method = readMethod(simulation.overrides.load("method", arguments.text("--method")));
  const auto budget = static_cast<std::int64_t>(arguments.whole("--budget", 0, limits::kEpisodes));
  const std::optional<Controller> start = loadStart(arguments);
  std::set<std::filesystem::path> written;
  for (const char* file : {"--out", "--history"}) {
    if (!arguments.has(file)) continue;
    checkWritable(arguments.text(file));
    if (!written
             .insert(
                 std::filesystem::weakly_canonical(std::filesystem::absolute(arguments.text(file))))
             .second) {
      throw InputError("--out and --history name the same file");
    }
  }

  simulation.inParallel([&] {
    ProgressBar progress(static_cast<std::uint64_t>(budget));
    static_cast<void>(std::signal(SIGINT, onInterrupt));
    const Design design =
        designController(simulation.world(), method,
                         {budget, simulation.seed, start, {progress.counter(), &isInterrupted}});
    progress.erase();
    const std::string text = design.history.empty() ? "" : toText(design.controller()) + '\n';
    fmt::print("{}", text);
    static_cast<void>(std::fflush(stdout));
    if (!design.isComplete) {
      throw Incomplete(fmt::format(
          "interrupted after {} of {} episodes; the design is incomplete, {}, and no file was "
          "written",
          design.episodesUsed, budget,
          text.empty() ? "it had no controller yet" : "this is its best controller so far"));
    }
    if (arguments.has("--out")) writeTextFile(arguments.text("--out"), text);
    if (arguments.has("--history")) writeTextFile(arguments.text("--history"), historyText(design));
    static_cast<void>(std::signal(SIGINT, SIG_DFL));
    printSummary(simulation, design, budget);
  });
}

}  // namespace

Command designCommand() {
  return {
      "design", "Design a controller for one or more missions, and print it.",
      "  swarmsmith design foraging --method chocolate --budget 100000 --out best.txt\n"
      "  swarmsmith design aac --method icepop --budget 20000 --set samples=5 --start best.txt\n"
      "  swarmsmith design aac sca --method maple --budget 50000 --vary robots=10:30:5",
      withSimulationOptions(
          {{"--method", "METHOD", "A built-in method or a TOML file", Presence::kOptional,
            "chocolate"},
           {"--budget", "N", "The most episodes to use", Presence::kRequired, ""},
           {"--start", "TEXT", "A controller to begin from", Presence::kOptional, ""},
           {"--vary", "KEY=VALUES",
            "Train on a,b,c or from:to:step of a mission's setting; may be repeated",
            Presence::kRepeated, ""},
           {"--out", "FILE", "Also write the controller to this file", Presence::kOptional, ""},
           {"--history", "FILE", "Write the best controller against episodes used, as JSON lines",
            Presence::kOptional, ""}},
          Presence::kSeveral),
      runDesign};
}

}  // namespace swarmsmith::cli
