#pragma once

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "sim/fast/fast_engine.hpp"
#include "tests/support/random_controllers.hpp"

namespace swarmsmith::test {

using Edits = std::vector<std::pair<std::string, std::string>>;
using Trace = std::vector<std::vector<RobotTick>>;

/// A built-in mission with some keys changed.
Mission changedMission(const std::string& name, const Edits& changes);

/// A convex arena with up to 40 sides and 30 walls, some of them low, three lights and zones of
/// every shape. Its area grows with the swarm.
Mission randomMission(Random& random, int robots, int ticks);

template <typename Work>
auto withThreads(int threads, Work work) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                  static_cast<std::size_t>(threads));
  return tbb::task_arena(threads).execute(work);
}

Outcome traced(const Mission& mission, const NoiseModel& model,
               std::span<const Controller> controllers, std::uint64_t seed = 1,
               SimdTarget target = defaultSimdTarget());

/// Feeds a record's readings and messages to the plain text.
scalar::Percepts perceive(scalar::Perception& perception, const RobotTick& record);

inline float distanceBetween(scalar::Vec a, scalar::Vec b) { return std::sqrt(dot(a - b, a - b)); }

std::vector<Pose> posesOf(const std::vector<RobotTick>& tick);

}  // namespace swarmsmith::test
