#pragma once

// Where robots can stand. It needs no library, so that the ARGoS loop function is built from it
// too.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "sim/mission/mission.hpp"

namespace swarmsmith {

/// The stream that places the robots of the episode with this seed.
inline Random placingStream(std::uint64_t seed) { return Random(branchSeed(seed, 0)); }

/// Places the robots one after another, redrawing any that would overlap a wall or a robot. It
/// stops at the first that finds no room.
std::vector<Pose> scatter(const Mission& mission, const Scatter& region, int drawsPerRobot,
                          Random& random);

/// At the mission's start. Nothing if they do not fit.
std::optional<std::vector<Pose>> tryPlacingRobots(const Mission& mission, Random& random);

/// The first pose that overlaps a wall or an earlier one, or is outside the arena.
std::optional<std::size_t> findOverlap(const Mission& mission, std::span<const Pose> poses);

}  // namespace swarmsmith
