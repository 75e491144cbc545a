#include "cli/simulation.hpp"

#include "cli/threads.hpp"
#include "design/study/stored_designs.hpp"

namespace swarmsmith::cli {

Option missionArgument(Presence presence) {
  return {"MISSION", "", "A built-in mission or a TOML file", presence, ""};
}

std::vector<Option> withSimulationOptions(std::vector<Option> own, const std::string& model) {
  own.insert(
      own.end(),
      {{"--model", "MODEL", "A built-in noise model or a TOML file", Presence::kOptional, model},
       {"--engine", "NAME", "The simulator", Presence::kOptional, "fast"},
       {"--set", "KEY=VALUE", "Change a setting, such as robots=40; may be repeated",
        Presence::kRepeated, ""},
       {"--seed", "N", "The same seed gives the same result", Presence::kOptional, "1"},
       threadsOption()});
  return own;
}

Simulation::Simulation(const Arguments& arguments, const Scopes& scopes)
    : settings(readChanges("--set", arguments.all("--set"), scopes)),
      engine(engineNamed(arguments.text("--engine"))),
      seed(arguments.whole("--seed", 0, INT64_MAX)) {}

MissionVariant Simulation::mission(const std::string& nameOrPath) const {
  return missionAt(Source::load("mission", nameOrPath), settings);
}

ModelVariant Simulation::model(const std::string& nameOrPath) const {
  return modelAt(Source::load("model", nameOrPath), settings);
}

Controller Simulation::controller(const std::string& text) const {
  return findController(text, controllerEdits(settings));
}

std::vector<Axis> readAxes(const Arguments& arguments, const Scopes& scopes) {
  std::vector<Axis> axes;
  for (const Change& change : readChanges("--vary", arguments.all("--vary"), scopes))
    axes.push_back(readAxis(change));
  return axes;
}

}  // namespace swarmsmith::cli
