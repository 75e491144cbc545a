#include "sim/fast/reach.hpp"

#include <algorithm>

namespace swarmsmith {
namespace {

/// Offsets are packed into 16 bits, so this keeps them to a quarter of a millimetre.
constexpr double kLongestOffsetWithoutGridM = 8;

double farthestCornerM(const Arena& arena, Point from) {
  double farthest = 0;
  for (const Point corner : arena.corners) farthest = std::max(farthest, length(corner - from));
  return farthest;
}

}  // namespace

double fractionBelow(const Light& light, double heightM) {
  return light.heightM > heightM ? heightM / light.heightM : 1;
}

double longestShadowM(const Mission& mission, const Light& light) {
  return fractionBelow(light, epuck::kHeightM) *
         std::min(epuck::kLightCutoff * light.intensity,
                  farthestCornerM(mission.arena, light.position));
}

double longestOffsetM(const Mission& mission) {
  double shadow = 0;
  for (const Light& light : mission.lights)
    shadow = std::max(shadow, longestShadowM(mission, light));
  return 2 * farthestCornerM(mission.arena, boundsOf(mission.arena.corners).center) + shadow;
}

bool comparesAllPairs(const Mission& mission) {
  return mission.robots <= kMostRobotsWithoutGrid &&
         longestOffsetM(mission) <= kLongestOffsetWithoutGridM;
}

}  // namespace swarmsmith
