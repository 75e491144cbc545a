#pragma once

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <memory>

#include "cli/command.hpp"
#include "cli/overrides.hpp"
#include "design/episode_evaluator.hpp"

namespace swarmsmith::cli {

/// A command's own options, with MISSION and those that every command that simulates has.
std::vector<Option> withSimulationOptions(const std::vector<Option>& own,
                                          Presence missions = Presence::kRequired);

/// What those shared options ask for, loaded and checked.
class Simulation {
 public:
  /// `scope` is what `--set` may change besides the mission and the model.
  Simulation(const Arguments& arguments, std::string_view scope);

  [[nodiscard]] World world() const { return {missions, &model, engine.get()}; }

  /// Runs `work` with the number of threads asked for.
  template <typename Work>
  auto inParallel(Work work) const {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    return tbb::task_arena(static_cast<int>(threads)).execute(work);
  }

  Overrides overrides;
  NoiseModel model;
  /// Each one named, in every combination of the varied settings.
  std::vector<Mission> missions;
  std::unique_ptr<Engine> engine;
  std::uint64_t seed;
  std::size_t threads;
};

}  // namespace swarmsmith::cli
