#include "sim/generator/mg1_layouts.hpp"

#include <initializer_list>

namespace swarmsmith::mg1 {
namespace {

constexpr double kSmallM = 0.15;
constexpr double kMediumM = 0.3;
/// The large patches sit on corners, so the walls cut them off.
constexpr double kLargeM = 0.4;
constexpr double kLightOutsideM = 0.2;

using Centres = std::vector<Point>;

Centres joined(Centres first, const Centres& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Centres alongX(double x) { return {{x, 0}, {-x, 0}}; }
Centres alongY(double y, double x = 0) { return {{x, y}, {x, -y}}; }

std::vector<Circle> discs(std::initializer_list<std::pair<double, Centres>> groups) {
  std::vector<Circle> all;
  for (const auto& [radiusM, centres] : groups) {
    for (const Point centre : centres) all.push_back({centre, radiusM});
  }
  return all;
}

Layout regular(std::string_view name, int sides, double sideM, double rotationDegrees) {
  Layout layout;
  layout.name = name;
  layout.sides = sides;
  layout.circumradiusM = sideM / (2 * std::sin(kTurnRad / sides / 2));
  layout.inradiusM = layout.circumradiusM * std::cos(kTurnRad / sides / 2);
  layout.rotationDegrees = rotationDegrees;
  return layout;
}

Layout triangle() {
  Layout layout = regular("triangle", 3, 2.4, 60);
  const double inner = layout.inradiusM;
  const double outer = layout.circumradiusM;
  // MG1's own figure for half a side, a little more than 1.2.
  constexpr double kHalfSideM = 1.2238;
  const Centres axis{{0, 0}, {outer / 2, 0}};
  const Centres inside = joined(axis, alongY(kHalfSideM / 2, -inner / 2));
  layout.light = {-inner - kLightOutsideM, 0};
  layout.nests = discs({{kSmallM, axis}, {kMediumM, axis}, {kLargeM, {{outer, 0}}}});
  layout.sources =
      discs({{kSmallM, inside}, {kLargeM, joined({{outer, 0}}, alongY(kHalfSideM, -inner))}});
  layout.homes = discs({{kMediumM, inside}});
  layout.obstacles = joined({{outer / 4, 0}}, alongY(kHalfSideM / 4, -inner / 4));
  layout.obstacleLengthM = 0.25;
  return layout;
}

/// The square and the hexagon have a corner on the y axis, and their nests along it.
void addAxisPatches(Layout& layout, double besideM, const Centres& moreSources,
                    const Centres& corners) {
  const Centres axis = joined({{0, 0}}, alongY(2 * layout.circumradiusM / 3));
  const Centres inside = joined(axis, alongX(besideM));
  layout.halfDegrees = 90;
  layout.nests =
      discs({{kSmallM, axis}, {kMediumM, axis}, {kLargeM, alongY(layout.circumradiusM)}});
  layout.sources = discs({{kSmallM, joined(inside, moreSources)}, {kLargeM, corners}});
  layout.homes = discs({{kMediumM, inside}});
}

Layout square() {
  Layout layout = regular("square", 4, 1.94, 45);
  const double outer = layout.circumradiusM;
  addAxisPatches(layout, 2 * outer / 3, {}, joined(alongY(outer), alongX(outer)));
  layout.light = {0, -1.61};
  layout.obstacles = joined(alongX(outer / 3), alongY(outer / 3));
  layout.obstacleLengthM = 0.45;
  return layout;
}

Layout hexagon() {
  Layout layout = regular("hexagon", 6, 1.29, 0);
  const double inner = layout.inradiusM;
  addAxisPatches(layout, 2 * inner / 3, joined(alongY(0.4392, 0.7607), alongY(0.4392, -0.7607)),
                 alongY(layout.circumradiusM));
  layout.light = {0, -layout.circumradiusM - kLightOutsideM};
  layout.obstacles = joined(alongX(inner / 3), alongY(inner / 3));
  layout.obstacleLengthM = 0.35;
  return layout;
}

}  // namespace

const std::array<Layout, 3>& layouts() {
  static const std::array kLayouts{triangle(), square(), hexagon()};
  return kLayouts;
}

}  // namespace swarmsmith::mg1
