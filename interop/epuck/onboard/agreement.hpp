#pragma once

#include "interop/epuck/onboard/robot.hpp"

namespace swarmsmith {
namespace onboard {

/// The simulator sums its readings in fixed point, which moves a wheel's speed by less than this:
/// 0.4% of top speed, or four steps of the motors' own resolution.
SWARMSMITH_CONSTANT float kToleranceCmps = 0.05F;

inline float speedError(const Command& found, const Command& expected) {
  return scalar::max(fabsf(found.leftCmps - expected.leftCmps),
                     fabsf(found.rightCmps - expected.rightCmps));
}

/// False also if a speed is beyond the motors' limit, or not a number.
inline bool agrees(const Command& found, const Command& expected, float toleranceCmps) {
  for (int byte = 0; byte < kPayloadBytes; ++byte) {
    if (found.payload.bytes[byte] != expected.payload.bytes[byte]) return false;
  }
  return found.module == expected.module && fabsf(found.leftCmps) <= kTopSpeedCmps &&
         fabsf(found.rightCmps) <= kTopSpeedCmps && speedError(found, expected) <= toleranceCmps;
}

}  // namespace onboard
}  // namespace swarmsmith
