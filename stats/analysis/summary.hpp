#pragma once

#include "stats/analysis/blocks.hpp"

namespace swarmsmith {

/// The independent values of a group, normalised as the question asks, in ascending order. They
/// are the means of its missions if it has several, else of its designs, or one controller's
/// episodes.
struct Units {
  Units(const Question& question, const RowNumbers& cells, bool poolsMissions);

  Blocking kind = Blocking::kRuns;
  std::vector<double> values;
};

/// A finding for each method in each slice, and on each mission unless `poolsMissions`.
Findings summarise(const Question& question, bool poolsMissions);

}  // namespace swarmsmith
