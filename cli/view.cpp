#include "cli/simulation.hpp"
#include "cli/threads.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "report/playback.hpp"

namespace swarmsmith::cli {
namespace {

constexpr std::size_t kMostTakes = 6;

void writeViewer(const Arguments& arguments) {
  const Simulation simulation(arguments, {"mission", "model", "controller"});
  const MissionVariant mission = simulation.mission(arguments.text("MISSION"));
  const Controller controller = simulation.controller(arguments.text("--controller"));
  if (const std::string problem = findTraceProblem(mission->thing); !problem.empty())
    throw InputError("{}", problem);
  const std::vector<std::string>& engines = arguments.all("--engine");
  if (arguments.all("--model").size() * engines.size() > kMostTakes)
    throw InputError("at most {} combinations of --model and --engine fit side by side",
                     kMostTakes);
  checkWritable(arguments.text("--out"));
  checkDistinctFiles(arguments, {"--controller", "--out"});
  static_cast<void>(threadCount(arguments));

  std::vector<Take> takes;
  const std::vector<std::string> models =
      arguments.isGiven("--model") ? arguments.all("--model") : std::vector{modelName(arguments)};
  for (const std::string& name : models) {
    const ModelVariant model = simulation.model(name);
    const Episode episode{&mission->thing, &model->thing, {&controller, 1}, simulation.seed, true};
    for (const std::string& engine : engines) {
      takes.push_back({engines.size() == 1 ? model->name : model->name + ", " + engine,
                       std::move(engineNamed(engine)->thing->run({&episode, 1}, {}).front())});
    }
  }
  writeTextFile(arguments.text("--out"),
                playbackPage(mission->thing, controller, simulation.seed, takes));
}

}  // namespace

Command viewCommand() {
  std::vector<Option> options =
      withSimulationOptions({missionArgument(),
                             {"--controller", "TEXT", "A controller string, file or stored design",
                              Presence::kRequired, ""},
                             {"--out", "FILE", "The HTML file", Presence::kRequired, ""}});
  for (Option& option : options) {
    if (option.name != "--model" && option.name != "--engine") continue;
    option.presence = Presence::kRepeated;
    option.help += "; repeat it to play them side by side";
  }
  return {"view", "Write an HTML file that plays an episode.",
          "  swarmsmith view foraging --controller best.txt --out episode.html\n"
          "  swarmsmith view aac --controller best.txt --model design --model pseudo-reality --out "
          "gap.html",
          options, writeViewer};
}

}  // namespace swarmsmith::cli
