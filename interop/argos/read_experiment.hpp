#pragma once

#include <optional>
#include <string>

#include "core/config.hpp"

namespace swarmsmith {

/// An ARGoS experiment file, in swarmsmith's terms.
struct Experiment {
  /// As TOML. Both are known to be valid.
  std::string missionText;
  std::string modelText;
  /// Upstream prints the negative of the mission's score.
  bool printsCost = false;
  /// The name of the controller's element, such as `automode_controller`.
  std::string controllerLabel;
  /// The string or the genome's path among that controller's parameters, if it has one.
  std::optional<std::string> controller;
};

/// By its extension: `.argos`, or `.xml` as older ones have.
bool isExperimentFile(const std::string& path);

/// The arena, lights, robots, length and noise are the file's. The floor, start and objective are
/// those of `mission`, or else of the loop function, whose label must then be known. What would
/// change the result and cannot be modelled is an error, and what ARGoS would pass over gets a
/// note.
Experiment readExperiment(const std::string& path, std::optional<Config> mission = std::nullopt);

}  // namespace swarmsmith
