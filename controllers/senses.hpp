#pragma once

#include <cstdint>

namespace swarmsmith {

/// A set of sensors, as bits, cheapest first. The engine computes only those that a robot can make
/// use of.
using Senses = std::int32_t;
inline constexpr Senses kProximitySense = 1;
/// The proximity readings one by one, besides their sum.
inline constexpr Senses kRaysSense = 2;
inline constexpr Senses kGroundSense = 4;
inline constexpr Senses kLightSense = 8;
inline constexpr Senses kCountSense = 16;
inline constexpr Senses kNeighboursSense = 32;
inline constexpr Senses kSignalSense = 64;
inline constexpr Senses kAllSenses = 127;

inline constexpr Senses kRadioSenses = kCountSense | kNeighboursSense | kSignalSense;
/// These percepts are built from earlier ticks too.
inline constexpr Senses kSensesWithMemory = kGroundSense | kNeighboursSense | kSignalSense;

}  // namespace swarmsmith
