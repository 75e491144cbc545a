#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "design/episode_evaluator.hpp"
#include "design/method.hpp"

namespace swarmsmith {

struct Design {
  Controller controller;
  std::int64_t episodesUsed = 0;
  /// Wall-clock, in all and in the engine alone.
  std::chrono::duration<double> time{};
  std::chrono::duration<double> simulationTime{};
};

/// Designs a controller with at most `budget` episodes. The same seed gives the same one.
Design designController(const World& world, const Method& method, std::int64_t budget,
                        std::uint64_t seed, const EpisodeCounter& onFinished = {});

/// Scores on seeds that no design uses.
std::vector<double> assess(const World& world, const Controller& controller, std::size_t episodes,
                           std::uint64_t seed);

}  // namespace swarmsmith
