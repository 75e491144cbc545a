#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "design/study/grid.hpp"
#include "design/study/plan.hpp"
#include "design/study/stored_designs.hpp"

namespace swarmsmith {

/// A controller that a sweep runs.
struct Subject {
  /// Unique to it, and what messages call it.
  std::string name;
  /// The columns that say where it comes from.
  Row labels;
  std::string text;
};

/// It keeps its method, budget and run. Its mission, and the settings that this had, get the
/// prefix `design_`.
Subject subjectOf(const StoredDesign& design);
/// A stored design, a file, whose path becomes its method, or a controller string.
Subject loadSubject(const std::string& text);

struct Sweep {
  Source mission;
  Source model;
  EngineVariant engine;
  std::vector<Subject> subjects;
  /// The same at every point, and columns like the varied ones.
  Changes settings;
  SettingGrid grid;
  std::int64_t episodes = 0;
  std::uint64_t seed = 0;
};

Plan planSweep(Sweep sweep);

}  // namespace swarmsmith
