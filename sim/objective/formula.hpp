#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/mission/geometry.hpp"

namespace swarmsmith {

/// Positions in `Mission::zones`.
using ZoneSet = std::vector<std::size_t>;

/// What a term has a value for.
enum class Level : std::uint8_t { kConstant, kTick, kRobot, kEpisode };

/// The formula language's other words are made of these. True is 1 and false is 0.
enum class Op : std::uint8_t {
  kNumber,
  // On any level.
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kMin,
  kMax,
  kLess,
  kEqual,
  kRoot,
  kIf,
  // For each robot or for the swarm, remembering earlier ticks.
  kHighest,
  kPrevious,
  kTrip,
  // For each robot. `kShared` gives them all the swarm's value.
  kShared,
  kX,
  kY,
  kInside,
  kSpeed,
  kNearest,
  kColliding,
  kClustered,
  // For the swarm.
  kTime,
  kTotal,
  kLeast,
  kMost,
  kGap,
  kCovered,
  // For the episode. `kRobotTicks` is the sum of a count, taken in the other order.
  kSum,
  kRobotTicks,
  kFinal,
};

constexpr bool recalls(Op op) {
  return op == Op::kHighest || op == Op::kPrevious || op == Op::kTrip;
}

/// Arithmetic stops at this, so that no value becomes infinite or NaN.
inline constexpr float kLargestValue = 1e30F;

/// How many points stand for a zone whose coverage is measured.
inline constexpr int kCoveragePoints = 4096;

struct Term {
  Op op = Op::kNumber;
  Level level = Level::kConstant;
  /// Its value is always 0 or 1.
  bool isCondition = false;
  /// Positions of earlier terms.
  std::vector<std::size_t> operands;
  /// A number's value, or a distance in metres.
  double number = 0;
  ZoneSet zones;
  std::vector<Point> points;

  bool operator==(const Term&) const = default;
};

/// An objective. Its last term is the score.
struct Formula {
  std::vector<Term> terms{Term{}};

  bool operator==(const Formula&) const = default;
};

}  // namespace swarmsmith
