#pragma once

#include <span>
#include <vector>

#include "interop/tracking/tracking_log.hpp"

namespace swarmsmith {

/// Whether a tracker's error could have put a robot inside these sides there.
bool couldBeInside(std::span<const HalfPlane> sides, Point position);

/// Without the fixes that are outside the arena, or that the robot could not have reached: those of
/// a misread tag, or a placeholder such as 0,0. Its longest run of consistent fixes is taken to be
/// true.
std::vector<Fix> withoutMisdetections(std::span<const Fix> fixes, std::span<const HalfPlane> sides);

}  // namespace swarmsmith
