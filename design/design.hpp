#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "design/episode_evaluator.hpp"
#include "design/method.hpp"

namespace swarmsmith {

struct DesignRequest {
  std::int64_t budget = 0;
  /// The same seed gives the same design.
  std::uint64_t seed = 1;
  std::optional<Controller> start = std::nullopt;
  Supervision supervision{};
};

struct Design {
  /// The best controller against episodes used. It is empty only if the design was interrupted
  /// before it had one.
  std::vector<Milestone> history;
  bool isComplete = false;
  std::int64_t episodesUsed = 0;
  /// Wall-clock, in all and in the engine alone.
  std::chrono::duration<double> time{};
  std::chrono::duration<double> simulationTime{};

  [[nodiscard]] const Controller& controller() const {
    return history.at(history.size() - 1).controller;
  }
};

/// Refuses a budget or a start that the method cannot take.
void checkRequest(const Method& method, const DesignRequest& request);

/// Designs a controller with at most the budget's episodes.
Design designController(const World& world, const Method& method, const DesignRequest& request);

/// Scores on seeds that no design uses, and on the missions in turn.
std::vector<double> assess(const World& world, const Controller& controller, std::size_t episodes,
                           std::uint64_t seed, const EpisodeCounter& onFinished = {});

}  // namespace swarmsmith
