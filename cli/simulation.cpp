#include "cli/simulation.hpp"

#include <tbb/info.h>

#include "core/limits.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith::cli {

std::vector<Option> withSimulationOptions(const std::vector<Option>& own) {
  std::vector<Option> options{
      {"MISSION", "", "A built-in mission or a TOML file", Presence::kRequired, ""}};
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
    : overrides(arguments.all("--set"), {"mission", "model", scope}),
      mission(readMission(overrides.load("mission", arguments.text("MISSION")))),
      model(readNoiseModel(overrides.load("model", arguments.text("--model")))),
      engine(makeEngine(arguments.text("--engine"))),
      seed(arguments.whole("--seed", 0, INT64_MAX)),
      threads(arguments.has("--threads")
                  ? arguments.whole("--threads", 1, limits::kThreads)
                  : static_cast<std::size_t>(tbb::info::default_concurrency())) {}

}  // namespace swarmsmith::cli
