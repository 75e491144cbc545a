#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "design/evaluator.hpp"
#include "design/settings.hpp"
#include "design/space/parameter_space.hpp"

namespace swarmsmith {

struct Racer {
  Configuration configuration;
  /// By instance. Those from earlier races are reused, and protect their owner until they are.
  std::vector<std::optional<double>> scores;
};

struct RaceRules {
  /// Instances before the first test.
  int firstTest = 5;
  double confidence = 0.95;
  /// The race ends when no more than this many are left.
  int survivors = 1;
  /// It also ends after this many tests in a row have dropped nobody. 0 is never.
  int patience = 2;
  /// Episodes. As in irace, the instances up to the first test are run regardless.
  std::int64_t budget = 0;
  /// Between two tests it runs this share of the instances so far, or else one.
  double testSpacing = 0;
  /// Whether the leader after each test is the best controller so far.
  bool notesLeader = false;
};

inline int readFirstTest(Settings& settings) {
  return settings.integer("first_test", RaceRules().firstTest, 2, 1000,
                          "irace's firstTest and mu: instances before the first test.");
}

inline double readConfidence(Settings& settings) {
  return settings.number("confidence", RaceRules().confidence, Range::real(0.5, 0.9999),
                         "Of the tests that drop candidates.");
}

struct Finisher {
  std::size_t contestant = 0;
  /// Lower is better: more instances first, then by rank sum.
  double standing = 0;
};

/// One elitist F-race. It runs the `opening` instances, which must be 0..n-1 in any order and cover
/// all stored scores, and then n, n + 1, ... Returns those still alive, in the order of `field`, or
/// nothing if the evaluator cannot pay for the first test.
std::vector<Finisher> race(std::span<Racer> field, std::span<const std::size_t> opening,
                           const RaceRules& rules, Evaluator<Configuration>& evaluator);

}  // namespace swarmsmith
