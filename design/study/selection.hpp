#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "design/episode_evaluator.hpp"
#include "stats/moments.hpp"

namespace swarmsmith {

/// A controller that could be deployed. It borrows what it points to.
struct Nominee {
  Controller controller;
  /// The model under which it was designed.
  const NoiseModel* designModel = nullptr;
};

struct Leader {
  /// Among the nominees.
  std::size_t position = 0;
  /// From seeds that had no part in choosing it, so that luck in the choice does not inflate them.
  Moments inWorld;
  Moments inDesignModel;
};

inline constexpr std::size_t kLeaders = 5;

/// The nominees with the best means in that world on the same fresh seeds, the best first.
std::vector<Leader> findLeaders(const World& world, std::span<const Nominee> nominees,
                                std::size_t episodes, std::uint64_t seed,
                                const EpisodeCounter& onFinished = {});

}  // namespace swarmsmith
