#include "cli/drop_in.hpp"

#include "controllers/state_machine/format.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace swarmsmith::cli {

Option loopMissionOption() {
  return {"--mission", "MISSION",
          "Has the floor, start and objective, in place of the .argos file's loop function",
          Presence::kOptional, ""};
}

Experiment readExperimentWith(const Arguments& arguments, const std::string& path) {
  if (!arguments.has("--mission")) return readExperiment(path);
  return readExperiment(path, Source::load("mission", arguments.text("--mission")).config());
}

std::vector<Option> withDropInOptions(std::vector<Option> own) {
  own.insert(own.end(), {loopMissionOption(), modelOption(""), engineOption(), setOption()});
  return own;
}

DropIn::DropIn(const Arguments& arguments, const std::string& mission)
    : settings_(readChanges("--set", arguments.all("--set"), {"mission", "model", "controller"})),
      engine_(engineNamed(arguments.text("--engine"))) {
  // Upstream's programs take a file of any name after -c.
  if (isExperimentFile(mission) || arguments.isGiven("--config-file")) {
    experiment_ = readExperimentWith(arguments, mission);
  } else if (arguments.has("--mission")) {
    throw InputError("--mission has no effect unless the instance is an .argos file");
  }
  mission_ = missionAt(experiment_ ? Source::ofExperiment("mission", *experiment_, mission)
                                   : Source::load("mission", mission),
                       settings_);
  model_ = modelAt(experiment_ && !arguments.has("--model")
                       ? Source::ofExperiment("model", *experiment_, mission)
                       : Source::load("model", arguments.find("--model").value_or("design")),
                   settings_);
}

Controller DropIn::parse(const std::string& text, const std::string& origin) const {
  try {
    return parseController(text, origin, controllerEdits(settings_));
  } catch (const TargetError& error) {
    throw InputError(
        R"fix({}; if irace chose it, change each target's bounds in its parameter file from (0,3) to (0, "NumStates-2"))fix",
        error.what());
  }
}

Controller DropIn::load(const std::string& path) const {
  return parseController(readTextFile(path), path, controllerEdits(settings_));
}

double DropIn::score(const Controller& controller, std::uint64_t seed) const {
  const Episode episode{&mission_->thing, &model_->thing, {&controller, 1}, seed};
  return engine_->thing->scores({&episode, 1}).front();
}

}  // namespace swarmsmith::cli
