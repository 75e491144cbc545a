#pragma once

#include <vector>

#include "design/study/grid.hpp"
#include "design/study/plan.hpp"

namespace swarmsmith {

/// How often a single design is assessed on each mission, under each model.
inline constexpr std::int64_t kSummaryEpisodes = 100;

/// One design outside a study, as the `design` command describes it.
struct SingleDesign {
  /// It trains on each, at every combination of the `varied` settings.
  std::vector<Source> missions;
  std::vector<Axis> varied;
  Source model;
  Source method;
  EngineVariant engine;
  Changes settings;
  std::int64_t budget = 0;
  /// It is also the design's run.
  std::uint64_t seed = 0;
  std::optional<Controller> start;
};

Recipe recipeOf(const SingleDesign& design);
/// Its assessments are under the design model and pseudo-reality.
Task taskOf(const SingleDesign& design, const Recipe& recipe);
Plan planOf(const SingleDesign& design, const Task& task);

}  // namespace swarmsmith
