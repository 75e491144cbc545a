#pragma once

#include <span>
#include <vector>

#include "core/simd_target.hpp"
#include "sim/fast/mover.hpp"

namespace swarmsmith {

/// Runs one bundle from `planBundles` on this thread.
std::vector<Outcome> runBundle(SimdTarget target, std::span<const Episode> episodes,
                               const MoverFactory& movers);

}  // namespace swarmsmith
