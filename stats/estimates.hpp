#pragma once

#include <limits>
#include <span>
#include <vector>

namespace swarmsmith {

/// The chance of a false alarm that every test and interval allows.
inline constexpr double kAlpha = 0.05;
inline constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

/// With a 95% confidence interval, which is unknown if the values are too few.
struct Estimate {
  double value = kUnknown;
  double low = kUnknown;
  double high = kUnknown;
};

/// By Student's t.
Estimate meanEstimate(std::span<const double> values);
/// Of the mean of `tops` over the size of that of `bottoms`, which are paired, by the delta method.
Estimate ratioEstimate(std::span<const double> tops, std::span<const double> bottoms);

/// Hodges and Lehmann's estimates, which go with Wilcoxon's tests: the median of the means of two
/// differences, and of all differences a - b.
Estimate pairedShift(std::vector<double> differences);
Estimate unpairedShift(std::vector<double> a, std::vector<double> b);

/// As R's default: interpolated between the nearest values.
double quantileOf(std::span<const double> sorted, double share);

/// Holm's correction for making all these tests.
std::vector<double> holmAdjusted(std::span<const double> pValues);

/// To nine significant digits, so that values that differ only by rounding errors tie.
double roundedForRanking(double value);

}  // namespace swarmsmith
