#include "cli/simulation.hpp"

#include "cli/threads.hpp"
#include "design/study/stored_designs.hpp"

namespace swarmsmith::cli {

Option missionArgument(Presence presence) {
  return {"MISSION", "", "A built-in mission, a TOML file or an .argos file", presence, ""};
}

Option modelOption(const std::string& fallback) {
  return {"--model", "MODEL", "A built-in noise model or a file; an .argos mission has its own",
          Presence::kOptional, fallback};
}

Option engineOption() {
  return {"--engine", "ENGINE", "fast, box2d, argos or an engine file", Presence::kOptional,
          "fast"};
}

Option setOption() {
  return {"--set", "KEY=VALUE", "Change a setting, such as robots=40; may be repeated",
          Presence::kRepeated, ""};
}

std::string modelName(const Arguments& arguments, const std::string& missionOption) {
  return arguments.isGiven("--model") ? arguments.text("--model")
                                      : ownModelOf(arguments.all(missionOption));
}

std::vector<Option> withSimulationOptions(std::vector<Option> own, const std::string& model) {
  own.insert(own.end(),
             {modelOption(model),
              engineOption(),
              setOption(),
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
