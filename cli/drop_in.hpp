#pragma once

#include "cli/simulation.hpp"
#include "interop/argos/read_experiment.hpp"

// What `automode` and `target-runner` share.

namespace swarmsmith::cli {

Option loopMissionOption();

/// With the mission that `--mission` names, if it is given.
Experiment readExperimentWith(const Arguments& arguments, const std::string& path);

/// A command's own options, and those that change the world of one episode.
std::vector<Option> withDropInOptions(std::vector<Option> own);

/// One episode of a mission, which may be an ARGoS experiment.
class DropIn {
 public:
  DropIn(const Arguments& arguments, const std::string& mission);

  /// Nothing if the mission is no experiment file.
  [[nodiscard]] const std::optional<Experiment>& experiment() const { return experiment_; }
  /// From the words of a command line. A target out of range gets the fix for irace's parameter
  /// file.
  [[nodiscard]] Controller parse(const std::string& text,
                                 const std::string& origin = "controller") const;
  [[nodiscard]] Controller load(const std::string& path) const;
  [[nodiscard]] double score(const Controller& controller, std::uint64_t seed) const;

 private:
  Changes settings_;
  std::optional<Experiment> experiment_;
  MissionVariant mission_;
  ModelVariant model_;
  EngineVariant engine_;
};

}  // namespace swarmsmith::cli
