#pragma once

#include <stdint.h>

#include "interop/epuck/onboard/robot.hpp"

namespace swarmsmith {
namespace onboard {

/// A robot's random numbers, from Doty-Humphrey's generator sfc32. Robots that start together may
/// well be given one seed, so each mixes its own id in.
class Stream : public Unobserved {
 public:
  Stream(uint32_t seed, int id) : a_(0), b_(seed), c_(static_cast<uint32_t>(id)), counter_(1) {
    for (int round = 0; round < 16; ++round) next();
  }

  float draw(int /*purpose*/) { return static_cast<float>(next() >> 8U) / 16777216.0F; }

 private:
  uint32_t next() {
    const uint32_t result = a_ + b_ + counter_++;
    a_ = b_ ^ b_ >> 9U;
    b_ = c_ + (c_ << 3U);
    c_ = (c_ << 21U | c_ >> 11U) + result;
    return result;
  }

  uint32_t a_;
  uint32_t b_;
  uint32_t c_;
  uint32_t counter_;
};

}  // namespace onboard
}  // namespace swarmsmith
