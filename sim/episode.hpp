#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "controllers/controller.hpp"
#include "controllers/scalar.hpp"
#include "robots/noise_model.hpp"
#include "sim/mission/mission.hpp"

namespace swarmsmith {

/// Everything that decides an outcome, besides the engine. It borrows what it points to.
struct Episode {
  const Mission* mission = nullptr;
  const NoiseModel* model = nullptr;
  /// One for the whole swarm, or one for each robot, all of one architecture.
  std::span<const Controller> controllers;
  std::uint64_t seed = 0;
  /// Asking never changes the score.
  bool wantsTrace = false;
};

/// A message that was delivered.
struct Link {
  int sender = 0;
  scalar::Message message{};
};

/// One robot in one tick: where it came to be, what it sensed there, and what it decided.
struct RobotTick {
  Pose pose;
  scalar::Readings readings{};
  std::vector<Link> links;
  scalar::Percepts percepts{};
  scalar::MachineDraws draws{};
  /// The state whose behaviour ran.
  int state = 0;
  /// Applied in the next tick.
  scalar::Wheels wheels{};
};

struct Outcome {
  double score = 0;
  /// By tick, then by robot. Empty unless asked for.
  std::vector<std::vector<RobotTick>> trace;
};

}  // namespace swarmsmith
