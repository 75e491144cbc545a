#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

// How irace 3.5 divides its budget among iterations and candidates.

namespace swarmsmith {

/// irace's default for both the iterations and the survivors of a race.
inline int defaultIterations(int dimensions) { return static_cast<int>(2 + std::log2(dimensions)); }

/// The least budget with which every iteration can race more than `survivors`.
inline std::int64_t leastRacingBudget(int iterations, int survivors, int firstTest) {
  const int instances = firstTest + iterations + (iterations > 5 ? 1 : 0);
  return std::int64_t{survivors + 1} * iterations * instances;
}

struct IterationPlan {
  /// From 1.
  int iteration = 1;
  std::int64_t budget = 0;
  int elites = 0;
  int seenInstances = 0;
};

/// Elites included. Their stored scores count as budget.
inline int candidateCount(const IterationPlan& plan, int firstTest, int mostCandidates) {
  const int instances = std::max(firstTest + std::min(5, plan.iteration), plan.seenInstances + 1);
  const std::int64_t saved = std::int64_t{plan.elites} * plan.seenInstances;
  return static_cast<int>(
      std::min<std::int64_t>(mostCandidates, (plan.budget + saved) / instances));
}

}  // namespace swarmsmith
