#pragma once

#include "cli/command.hpp"
#include "design/study/grid.hpp"
#include "design/study/variant.hpp"

namespace swarmsmith::cli {

Option missionArgument(Presence presence = Presence::kRequired);
Option modelOption(const std::string& fallback);
Option engineOption();
Option setOption();

/// `--model`, or if that is not given, the model that goes with the missions of `missionOption`.
std::string modelName(const Arguments& arguments, const std::string& missionOption = "MISSION");

/// A command's own options, and those that every command that simulates one world has.
std::vector<Option> withSimulationOptions(std::vector<Option> own,
                                          const std::string& model = "design");

/// What those shared options ask for, but for the model.
struct Simulation {
  /// `scopes` are what `--set` may change.
  Simulation(const Arguments& arguments, const Scopes& scopes);

  // With the settings made.
  [[nodiscard]] MissionVariant mission(const std::string& nameOrPath) const;
  [[nodiscard]] ModelVariant model(const std::string& nameOrPath) const;
  [[nodiscard]] Controller controller(const std::string& text) const;

  Changes settings;
  EngineVariant engine;
  std::uint64_t seed;
};

/// From `--vary`.
std::vector<Axis> readAxes(const Arguments& arguments, const Scopes& scopes);

}  // namespace swarmsmith::cli
