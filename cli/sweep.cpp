#include "design/study/sweep.hpp"

#include <algorithm>

#include "cli/campaign.hpp"
#include "cli/simulation.hpp"
#include "cli/stored.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "stats/store/snapshot.hpp"
#include "stats/table/filter.hpp"

namespace swarmsmith::cli {
namespace {

SettingGrid readGrid(const Arguments& arguments, const Scopes& scopes, std::uint64_t seed) {
  std::vector<Coupling> couplings;
  for (const std::string& keys : arguments.all("--together")) {
    const std::vector<std::string_view> names = splitList(keys);
    couplings.push_back({{names.begin(), names.end()}, "--together " + inQuotes(keys)});
  }
  std::optional<LatinHypercube> sample;
  if (arguments.has("--latin")) {
    if (!arguments.has("--vary")) throw InputError("--latin has no effect without --vary");
    sample = {arguments.whole("--latin", 1, limits::kTasks), seed};
  }
  return SettingGrid(readAxes(arguments, scopes), couplings, sample);
}

/// Those made for the swept mission, unless `--where` names missions.
void addDesigns(const Arguments& arguments, const StoreFile& store, Sweep& sweep) {
  const Table designs = store.table("designs");
  RowNumbers rows = chosenRows(designs, arguments, "design");
  const std::vector<Condition> conditions =
      readConditions(designs, arguments.all("--where"), "--where");
  if (std::ranges::count(conditions, "mission", &Condition::column) == 0) {
    const std::string mission = sweep.mission.config().name();
    const std::string other = designs.text("mission", rows.front());
    std::erase_if(rows, [&](auto row) { return designs.text("mission", row) != mission; });
    if (rows.empty()) {
      throw InputError("--designs: none is for {}; to run another mission's there, add --where {}",
                       inQuotes(mission), inQuotes("mission=" + other));
    }
  }
  for (const StoredDesign& design : storedDesigns(store, designs, rows))
    sweep.subjects.push_back(subjectOf(design));
}

Sweep readSweep(const Arguments& arguments) {
  if (!arguments.has("--controller") && !arguments.has("--designs"))
    throw InputError("sweep: give --controller or --designs; see --help");
  if (arguments.has("--where") && !arguments.has("--designs"))
    throw InputError("--where has no effect without --designs");
  const Scopes scopes{"mission", "model", "controller"};
  const Simulation simulation(arguments, scopes);
  std::optional<StoreFile> store;
  if (arguments.has("--designs")) store.emplace(readStore(arguments.text("--designs")));
  const auto load = [&](const std::string& kind, const std::string& name) {
    return store ? findSource(*store, kind, name) : Source::load(kind, name);
  };
  Sweep sweep{load("mission", arguments.text("MISSION")),
              load("model", modelName(arguments)),
              simulation.engine,
              {},
              simulation.settings,
              readGrid(arguments, scopes, simulation.seed),
              static_cast<std::int64_t>(arguments.whole("--episodes", 1, limits::kEpisodes)),
              simulation.seed};
  for (const std::string& controller : arguments.all("--controller"))
    sweep.subjects.push_back(loadSubject(controller));
  if (store) addDesigns(arguments, *store, sweep);
  return sweep;
}

}  // namespace

Command sweepCommand() {
  return {
      "sweep", "Score controllers over ranges of a mission's, a model's or their own settings.",
      "  swarmsmith sweep foraging --controller best.txt --vary robots=10:40:10 --store s.h5\n"
      "  swarmsmith sweep aac --designs paper.h5 --where method=maple --vary light=0:1 \\\n"
      "      --vary wheels=0:0.2 --latin 200 --store s.h5",
      withSimulationOptions(withCampaignOptions(
          {missionArgument(),
           {"--controller", "TEXT", "A controller string, file or stored design; may be repeated",
            Presence::kRepeated, ""},
           {"--designs", "FILE.h5", "Run this store's designs for the mission", Presence::kOptional,
            ""},
           whereOption(),
           {"--vary", "KEY=VALUES", "a,b,c or from:to:step; repeat it for a grid",
            Presence::kRepeated, ""},
           {"--together", "KEY,KEY", "These varied keys move in step; may be repeated",
            Presence::kRepeated, ""},
           {"--latin", "N", "N points of a Latin hypercube, not the grid; allows from:to",
            Presence::kOptional, ""},
           {"--episodes", "N", "At each point, on the same seeds", Presence::kOptional, "100"}})),
      [](const Arguments& arguments) {
        const Plan plan = planSweep(readSweep(arguments));
        runCampaign(plan, arguments);
      }};
}

}  // namespace swarmsmith::cli
