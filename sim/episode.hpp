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
  /// For a tree: signals 1 to 6, then any.
  std::vector<scalar::Heard> heard;
  /// A state machine's are for its behaviour and its transitions; a tree's for its behaviour, then
  /// for each node, depth first; a network's for its ground inputs.
  std::vector<float> draws;
  /// The state, or the tree's node, whose behaviour ran; -1 if none.
  int module = -1;
  /// Applied and sent in the next tick.
  scalar::Wheels wheels{};
  int signal = epuck::kNoSignal;
};

struct Outcome {
  double score = 0;
  /// By tick, then by robot. Empty unless asked for.
  std::vector<std::vector<RobotTick>> trace;
  /// With a trace: the score if the episode had ended after each tick.
  std::vector<double> runningScores{};
};

}  // namespace swarmsmith
