#include "cli/simulation.hpp"

#include <tbb/info.h>

#include "cli/variations.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith::cli {
namespace {

NoiseModel loadModel(const Arguments& arguments, std::string_view scope, Overrides& overrides) {
  overrides.add("--set", arguments.all("--set"), {"mission", "model", scope});
  return readNoiseModel(overrides.load("model", arguments.text("--model")));
}

std::vector<Mission> loadMissions(const Arguments& arguments, const Overrides& overrides) {
  const std::vector<std::string>& names = arguments.all("MISSION");
  if (std::ssize(names) > limits::kTrainingMissions)
    throw InputError("found {} missions, past the limit of {}", names.size(),
                     limits::kTrainingMissions);
  std::vector<Mission> missions;
  for (const auto& combination :
       combinationsOf(arguments.all("--vary"), limits::kTrainingMissions / names.size())) {
    Overrides varied = overrides;
    varied.add("--vary", combination, {"mission"});
    for (const std::string& name : names)
      missions.push_back(readMission(varied.load("mission", name)));
  }
  return missions;
}

}  // namespace

std::vector<Option> withSimulationOptions(const std::vector<Option>& own, Presence missions) {
  std::vector<Option> options{{"MISSION", "", "A built-in mission or a TOML file", missions, ""}};
  options.insert(options.end(), own.begin(), own.end());
  options.insert(
      options.end(),
      {{"--model", "MODEL", "A built-in noise model or a TOML file", Presence::kOptional, "design"},
       {"--engine", "NAME", "The simulator", Presence::kOptional, "fast"},
       {"--set", "KEY=VALUE", "Change a setting, such as robots=40; may be repeated",
        Presence::kRepeated, ""},
       {"--seed", "N", "The same seed gives the same result", Presence::kOptional, "1"},
       {"--threads", "N", "Never changes the result [all available]", Presence::kOptional, ""}});
  return options;
}

Simulation::Simulation(const Arguments& arguments, std::string_view scope)
    : model(loadModel(arguments, scope, overrides)),
      missions(loadMissions(arguments, overrides)),
      engine(makeEngine(arguments.text("--engine"))),
      seed(arguments.whole("--seed", 0, INT64_MAX)),
      threads(arguments.has("--threads")
                  ? arguments.whole("--threads", 1, limits::kThreads)
                  : static_cast<std::size_t>(tbb::info::default_concurrency())) {}

}  // namespace swarmsmith::cli
