#pragma once

#include <fmt/core.h>

#include <cmath>
#include <string>

namespace swarmsmith {

/// The numbers that a setting accepts. NaN is never one of them.
struct Range {
  double low = 0;
  double high = 0;
  bool whole = false;
  bool excludesLow = false;

  static constexpr Range real(double low, double high) { return {low, high, false, false}; }
  static constexpr Range integer(double low, double high) { return {low, high, true, false}; }
  static constexpr Range positive(double high) { return {0, high, false, true}; }

  [[nodiscard]] bool contains(double value) const {
    return (excludesLow ? value > low : value >= low) && value <= high &&
           (!whole || value == std::floor(value));
  }

  [[nodiscard]] std::string describe() const {
    if (excludesLow) return fmt::format("a number above {} and at most {}", low, high);
    return fmt::format("a {}number from {} to {}", whole ? "whole " : "", low, high);
  }
};

}  // namespace swarmsmith
