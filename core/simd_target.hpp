#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace swarmsmith {

enum class SimdTarget : std::uint8_t { kAvx512, kAvx2, kSse4, kNeon };

std::string_view nameOf(SimdTarget target);

/// The targets that this processor can run, fastest first.
std::vector<SimdTarget> supportedSimdTargets();

/// The one that the environment variable SWARMSMITH_SIMD names, or else the fastest.
SimdTarget defaultSimdTarget();

}  // namespace swarmsmith
