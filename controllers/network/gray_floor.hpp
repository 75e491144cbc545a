#pragma once

// What a network is fed on gray floor. C++98, so that it builds for the robots.
//
// EvoStick draws from readings that IRIDIA recorded on real e-pucks. These are the means of 32
// equally likely bins of them. Fewer will not do: published networks feel their shape.

#include "robots/epuck.hpp"

namespace swarmsmith {

const int kGrayBins = 32;
/// Left, centre and right.
SWARMSMITH_CONSTANT float kGrayReadings[epuck::kGroundSensors][kGrayBins] = {
    {0.049F, 0.172F, 0.228F, 0.243F, 0.258F, 0.272F, 0.284F, 0.292F, 0.301F, 0.306F, 0.316F,
     0.327F, 0.337F, 0.344F, 0.352F, 0.360F, 0.370F, 0.381F, 0.391F, 0.404F, 0.419F, 0.441F,
     0.466F, 0.490F, 0.514F, 0.531F, 0.550F, 0.569F, 0.586F, 0.633F, 0.915F, 0.936F},
    {0.056F, 0.162F, 0.207F, 0.224F, 0.237F, 0.252F, 0.262F, 0.271F, 0.278F, 0.284F, 0.291F,
     0.297F, 0.302F, 0.312F, 0.324F, 0.332F, 0.339F, 0.347F, 0.356F, 0.366F, 0.374F, 0.379F,
     0.385F, 0.390F, 0.399F, 0.413F, 0.424F, 0.439F, 0.457F, 0.475F, 0.596F, 0.696F},
    {0.061F, 0.172F, 0.232F, 0.260F, 0.276F, 0.288F, 0.298F, 0.305F, 0.312F, 0.325F, 0.339F,
     0.352F, 0.361F, 0.368F, 0.374F, 0.379F, 0.383F, 0.390F, 0.400F, 0.409F, 0.417F, 0.427F,
     0.440F, 0.487F, 0.541F, 0.572F, 0.616F, 0.649F, 0.695F, 0.758F, 0.805F, 0.855F}};

/// `draw` is uniform in [0, 1).
inline float grayReading(int sensor, float draw) {
  return kGrayReadings[sensor][static_cast<int>(draw * kGrayBins)];
}

}  // namespace swarmsmith
