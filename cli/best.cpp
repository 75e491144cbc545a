#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "cli/progress_bar.hpp"
#include "cli/simulation.hpp"
#include "cli/stored.hpp"
#include "cli/threads.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "design/study/selection.hpp"
#include "design/study/stored_designs.hpp"
#include "stats/store/scores.hpp"
#include "stats/store/snapshot.hpp"
#include "stats/table/filter.hpp"
#include "stats/table/printer.hpp"

namespace swarmsmith::cli {
namespace {

/// The designs that compete, and the missions that they were all made for.
struct Field {
  RowNumbers rows;
  std::vector<Mission> missions;
};

Field findField(const Arguments& arguments, const StoreFile& store, const Table& designs,
                const Changes& settings) {
  Field field{chosenRows(designs, arguments, "design"), {}};
  const Table training = store.table("training");
  const std::array filter{"mission=" + arguments.text("--mission")};
  std::map<std::string, std::set<std::string>> textsOfDesign;
  for (const std::size_t row : rowsWhere(training, readConditions(training, filter, "--mission")))
    textsOfDesign[training.text("design", row)].insert(training.text("mission_text", row));
  std::erase_if(field.rows,
                [&](auto row) { return !textsOfDesign.contains(designs.text("id", row)); });
  if (field.rows.empty())
    throw InputError("--where: no design for this mission meets these conditions");

  const std::set<std::string>& texts = textsOfDesign.at(designs.text("id", field.rows.front()));
  const auto isAlike = [&](auto row) { return textsOfDesign.at(designs.text("id", row)) == texts; };
  if (!std::ranges::all_of(field.rows, isAlike)) {
    throw InputError(
        "the designs are for different settings of the mission; choose with --where, on {}",
        fmt::join(designs.varying(field.rows, settingColumns(designs)), " or "));
  }
  for (const std::string& id : texts)
    field.missions.push_back(
        missionAt({"mission", store.text(id), arguments.text("--mission")}, settings)->thing);
  designs.sort(field.rows, addressColumns(designs));
  return field;
}

/// One for each distinct controller.
struct Nominations {
  std::vector<Nominee> nominees;
  std::vector<std::string> addresses;
  std::map<std::string, ModelVariant> designModels;
};

Nominations nominate(const StoreFile& store, const Table& designs, const RowNumbers& rows) {
  Nominations all;
  // A fixed controller has no design model of its own.
  all.designModels[""] = modelAt(findSource(store, "model", "design"));
  const std::vector<std::string> extras = distinguishingColumns(designs, designs.allRows());
  std::set<std::string> seen;
  for (const std::size_t row : rows) {
    const std::string controller = designs.text("controller_text", row);
    if (!seen.insert(controller).second) continue;
    const std::string modelText = designs.text("model_text", row);
    ModelVariant& model = all.designModels[modelText];
    if (!model) model = modelAt({"model", store.text(modelText), store.name()});
    all.nominees.push_back({parseController(store.text(controller)), &model->thing});
    all.addresses.push_back(addressText(addressAt(designs, row), extras));
  }
  return all;
}

void printLeaders(const Nominations& all, const std::vector<Leader>& leaders,
                  const std::string& model, std::size_t episodes) {
  fmt::print(stderr,
             "The leaders of {} controllers under {}, best first. Their means are of {} other "
             "episodes:\n",
             all.nominees.size(), inQuotes(model), episodes);
  TablePrinter printer(stderr, TableFormat::kAligned,
                       {"design", model, "standard error", "design model", "standard error"});
  for (const auto& [position, inWorld, inDesignModel] : leaders) {
    printer.add({all.addresses[position], inWorld.mean(), inWorld.standardError(),
                 inDesignModel.mean(), inDesignModel.standardError()});
  }
  printer.finish();
}

void pickBest(const Arguments& arguments) {
  const Simulation simulation(arguments, {"mission", "model"});
  const std::size_t episodes = arguments.whole("--episodes", 2, limits::kEpisodes);
  const StoreFile store = readStore(arguments.text("FILE"));
  if (arguments.has("--out")) {
    checkWritable(arguments.text("--out"));
    checkDistinctFiles(arguments, {"FILE", "--out"});
  }
  const Table designs = store.table("designs");
  const Field field = findField(arguments, store, designs, simulation.settings);
  const ModelVariant model =
      modelAt(findSource(store, "model", arguments.text("--model")), simulation.settings);
  const Nominations all = nominate(store, designs, field.rows);

  std::vector<Leader> leaders;
  inParallel(arguments, [&] {
    ProgressBar progress((all.nominees.size() + 2 * std::min(kLeaders, all.nominees.size())) *
                         episodes);
    leaders = findLeaders({field.missions, &model->thing, simulation.engine->thing.get()},
                          all.nominees, episodes, simulation.seed, progress.counter());
  });
  const std::string text = toText(all.nominees[leaders.front().position].controller) + '\n';
  if (arguments.has("--out")) writeTextFile(arguments.text("--out"), text);
  fmt::print("{}", text);
  static_cast<void>(std::fflush(stdout));
  printLeaders(all, leaders, model->name, episodes);
}

}  // namespace

Command bestCommand() {
  return {
      "best", "Pick the stored design to deploy, on fresh seeds, and print its controller.",
      "  swarmsmith best paper.h5 --mission foraging --out deploy.txt\n"
      "  swarmsmith best paper.h5 --mission aac --where method=maple --episodes 500",
      withSimulationOptions(
          {{"FILE", "", "A store", Presence::kRequired, ""},
           {"--mission", "NAME", "As the store calls it", Presence::kRequired, ""},
           whereOption(),
           {"--episodes", "N", "For each design", Presence::kOptional, "100"},
           {"--out", "FILE", "Also write the controller to this file", Presence::kOptional, ""}},
          "pseudo-reality"),
      pickBest};
}

}  // namespace swarmsmith::cli
