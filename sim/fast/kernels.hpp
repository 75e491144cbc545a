#pragma once

#include <span>
#include <vector>

#include "core/simd_target.hpp"
#include "sim/episode.hpp"

namespace swarmsmith {

/// Runs one bundle from `planBundles` on this thread.
std::vector<Outcome> runBundle(SimdTarget target, std::span<const Episode> episodes);

}  // namespace swarmsmith
