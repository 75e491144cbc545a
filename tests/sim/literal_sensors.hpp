#pragma once

#include <span>
#include <vector>

#include "sim/episode.hpp"

// The noise-free sensors as the model states them: every ray against every body, in doubles.

namespace swarmsmith::literal {

struct Sensed {
  scalar::Readings readings{};
  /// By sender.
  std::vector<Link> links;
};

/// `swellM` grows every other body, to show what an error of that size in position can change.
Sensed sense(const Mission& mission, std::span<const Pose> poses, std::size_t robot, double swellM);

}  // namespace swarmsmith::literal
