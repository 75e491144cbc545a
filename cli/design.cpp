#include "design/design.hpp"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "cli/progress_bar.hpp"
#include "cli/simulation.hpp"
#include "cli/stored.hpp"
#include "cli/threads.hpp"
#include "core/files.hpp"
#include "core/interruption.hpp"
#include "core/limits.hpp"
#include "design/study/single_design.hpp"
#include "design/study/stored_designs.hpp"
#include "design/study/worker.hpp"
#include "stats/moments.hpp"

namespace swarmsmith::cli {
namespace {

/// By mission, each over its varied settings.
void printSummary(const Task& task, const Design& design, std::int64_t budget) {
  std::map<std::string, std::vector<std::pair<ModelVariant, Moments>>> byMission;
  for (const auto& [mission, model, engine, seeds, episodes] : task.assessments) {
    auto& byModel = byMission[mission->name];
    auto entry = std::ranges::find(byModel, model, &std::pair<ModelVariant, Moments>::first);
    if (entry == byModel.end()) entry = byModel.insert(entry, {model, {}});
    for (const double score :
         assess({{&mission->thing, 1}, &model->thing, engine->thing.get()}, design.controller(),
                static_cast<std::size_t>(episodes), seeds)) {
      entry->second.add(score);
    }
  }
  fmt::print(stderr, "Used {} of {} episodes in {:.1f} s. Mean score over {} fresh episodes:\n",
             design.episodesUsed, budget, design.time.count(),
             byMission.begin()->second[0].second.count());
  for (const auto& [name, byModel] : byMission) {
    if (byMission.size() > 1) fmt::print(stderr, "{}\n", name);
    for (const auto& [model, scores] : byModel)
      fmt::print(stderr, "  {:<16} {:.5g} (sd {:.4g})\n", model->name, scores.mean(), scores.sd());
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
  Controller start = findController(arguments.text("--start"));
  const auto* tree = std::get_if<BehaviourTree>(&start);
  if (tree != nullptr && tree->dialect == Dialect::kAutomode) {
    fmt::print(
        stderr,
        "The start will run with the standard modules, not those of AutoMoDe's tree program.\n");
  }
  return start;
}

SingleDesign readDesign(const Arguments& arguments) {
  const Simulation simulation(arguments, {"mission", "model", "method"});
  SingleDesign design{{},
                      readAxes(arguments, {"mission"}),
                      Source::load("model", modelName(arguments)),
                      Source::load("method", arguments.text("--method")),
                      simulation.engine,
                      simulation.settings,
                      static_cast<std::int64_t>(arguments.whole("--budget", 0, limits::kEpisodes)),
                      simulation.seed,
                      loadStart(arguments)};
  for (const std::string& name : arguments.all("MISSION"))
    design.missions.push_back(Source::load("mission", name));
  return design;
}

/// Prints its controller, also if it is interrupted.
Design makeDesign(const Recipe& recipe) {
  ProgressBar progress(static_cast<std::uint64_t>(recipe.budget));
  const InterruptionGuard guard;
  const Design design =
      follow(recipe, *recipe.engine->thing, {progress.counter(), InterruptionGuard::flag()});
  progress.erase();
  if (!design.history.empty()) fmt::print("{}\n", toText(design.controller()));
  static_cast<void>(std::fflush(stdout));
  if (!design.isComplete) {
    throw Interruption(fmt::format(
        "interrupted after {} of {} episodes; the design is incomplete, {}, and it was not saved",
        design.episodesUsed, recipe.budget,
        design.history.empty() ? "it had no controller yet"
                               : "this is its best controller so far"));
  }
  return design;
}

void runDesign(const Arguments& arguments) {
  const SingleDesign request = readDesign(arguments);
  const Recipe recipe = recipeOf(request);
  const Task task = taskOf(request, recipe);
  checkRequest(recipe.method->thing, {recipe.budget, recipe.seed, recipe.start});
  const std::vector<std::string> outputs{"--out", "--history", "--store"};
  for (const std::string& option : outputs) {
    if (arguments.has(option)) checkWritable(arguments.text(option));
  }
  checkDistinctFiles(arguments, outputs);

  inParallel(arguments, [&] {
    std::optional<Backlog> backlog;
    std::optional<StoreWriter> writer;
    if (arguments.has("--store")) {
      const Plan plan = planOf(request, task);
      backlog.emplace(plan, arguments.text("--store"));
      writer.emplace(arguments.text("--store"), plan.definitions, sayThatStoreIsBusy);
    }
    const Design design = makeDesign(recipe);
    if (arguments.has("--out"))
      writeTextFile(arguments.text("--out"), toText(design.controller()) + '\n');
    if (arguments.has("--history")) writeTextFile(arguments.text("--history"), historyText(design));
    if (backlog && writer) {
      Worker(*backlog, *writer, [](const Engine& engine, auto batch) {
        return engine.run(batch, {});
      }).perform(task, &design);
      writer->add(commandRecord(arguments.commandLine));
      writer->finish();
      fmt::print(stderr, "Stored as {}:{}\n", arguments.text("--store"),
                 fullAddressText(task.address));
    }
    printSummary(task, design, recipe.budget);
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
          {missionArgument(Presence::kSeveral),
           {"--method", "METHOD", "A built-in method or a TOML file", Presence::kOptional,
            "chocolate"},
           {"--budget", "N", "The most episodes to use", Presence::kRequired, ""},
           {"--start", "TEXT", "A controller to begin from", Presence::kOptional, ""},
           {"--vary", "KEY=VALUES",
            "Train on a,b,c or from:to:step of a mission's setting; may be repeated",
            Presence::kRepeated, ""},
           {"--out", "FILE", "Also write the controller to this file", Presence::kOptional, ""},
           {"--history", "FILE", "Write the best controller against episodes used, as JSON lines",
            Presence::kOptional, ""},
           {"--store", "FILE.h5", "Also add the design to this store, with --seed as its run",
            Presence::kOptional, ""}}),
      runDesign};
}

}  // namespace swarmsmith::cli
