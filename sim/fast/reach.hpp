#pragma once

#include "sim/mission/mission.hpp"

// How far robots can affect each other, which decides how the engine finds their neighbours.

namespace swarmsmith {

/// How far from a robot's centre its proximity sensors see a surface.
inline constexpr float kSightM = epuck::kRayStartM + epuck::kEchoFadesM;

/// A ray from the floor up to `light` passes below `heightM` for this fraction of its way.
double fractionBelow(const Light& light, double heightM);

/// How far away a robot can stand and still hide `light` from another.
double longestShadowM(const Mission& mission, const Light& light);

/// The longest distance between a robot and another robot or the end of another's shadow.
double longestOffsetM(const Mission& mission);

inline constexpr int kMostRobotsWithoutGrid = 48;

/// Whether it is best to compare every robot with every other, rather than to use a grid.
bool comparesAllPairs(const Mission& mission);

}  // namespace swarmsmith
