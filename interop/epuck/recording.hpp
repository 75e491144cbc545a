#pragma once

#include <string>

#include "interop/epuck/coverage.hpp"

namespace swarmsmith {

/// What simulated robots sensed, drew and commanded, for onboard/self_test.cpp to replay.
struct SelfTestData {
  std::string text;
  Deeds deeds;
  int takes = 0;
  int ticks = 0;
  /// Takes that end early, because rounding alone parts the robot's code from the simulator there.
  int shortenedTakes = 0;
  /// Whether this program's own copy of the robot's code agrees with every tick.
  bool agrees = true;
};

/// Runs the controller in a crowded world with every kind of floor, and keeps the robots that
/// exercise most of it.
SelfTestData recordSelfTest(const Controller& controller, const ProgramTables& tables);

}  // namespace swarmsmith
