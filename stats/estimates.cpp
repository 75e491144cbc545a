#include "stats/estimates.hpp"

#include <algorithm>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

#include "stats/moments.hpp"
#include "stats/wilcoxon.hpp"

namespace swarmsmith {
namespace {

/// The sums of a value from each of two sorted lists, which are too many to write down.
class PairSums {
 public:
  /// A `triangle` has the same list twice, and each pair only once.
  PairSums(std::span<const double> a, std::span<const double> b, bool isTriangle)
      : a_(a), b_(b), isTriangle_(isTriangle) {}

  [[nodiscard]] std::size_t size() const {
    return isTriangle_ ? a_.size() * (a_.size() + 1) / 2 : a_.size() * b_.size();
  }

  /// From 1. It narrows a range of values around that sum until few enough are left to list.
  [[nodiscard]] double smallest(std::size_t position) const {
    Cut low{std::nextafter(a_.front() + b_.front(), -HUGE_VAL), 0};
    Cut high{a_.back() + b_.back(), size()};
    const std::size_t few = a_.size() + b_.size();
    for (bool interpolates = false; high.count - low.count > few;) {
      const auto before = static_cast<double>(high.count - low.count);
      // Aiming a little past the position, from its nearer end, closes in from both sides.
      const double share = static_cast<double>(position - low.count) / before;
      const double aim = share < 0.5 ? 1.2 * share : 1 - 1.2 * (1 - share);
      const double guess = std::lerp(low.value, high.value, interpolates ? aim : 0.5);
      const double value = std::min(guess, std::nextafter(high.value, low.value));
      if (!interpolates && value <= low.value) return high.value;
      const Split cut = splitAt(value);
      if (cut.count >= position) {
        high = {cut.highestSum, cut.count};
      } else {
        low = {std::nextafter(cut.nextSum, -HUGE_VAL), cut.count};
      }
      interpolates = !interpolates || static_cast<double>(high.count - low.count) < before / 2;
    }
    std::vector<double> sums;
    forEachRow(high.value, [&](std::size_t row, std::size_t first, std::size_t end) {
      while (end > first && a_[row] + b_[end - 1] > low.value) sums.push_back(a_[row] + b_[--end]);
    });
    const auto wanted = sums.begin() + static_cast<std::ptrdiff_t>(position - low.count - 1);
    std::ranges::nth_element(sums, wanted);
    return *wanted;
  }

  /// The interval leaves out as many sums at each end as the test's critical value, which comes
  /// from its exact `distribution` if there is one.
  [[nodiscard]] Estimate median(const std::vector<double>& distribution, double variance) const {
    const double z = quantile(boost::math::normal(), 1 - kAlpha / 2);
    const double critical =
        distribution.empty()
            ? std::floor(static_cast<double>(size()) / 2 + 0.5 - z * std::sqrt(variance))
            : static_cast<double>(std::ranges::lower_bound(distribution, kAlpha / 2 * (1 - 1e-12)) -
                                  distribution.begin());
    const double middle = smallest((size() + 1) / 2);
    Estimate estimate{size() % 2 == 1 ? middle : std::midpoint(middle, smallest(size() / 2 + 1))};
    if (critical < 1) return estimate;
    estimate.low = smallest(static_cast<std::size_t>(critical));
    estimate.high = smallest(size() + 1 - static_cast<std::size_t>(critical));
    return estimate;
  }

 private:
  /// How many sums are at most the value.
  struct Cut {
    double value = 0;
    std::size_t count = 0;
  };

  /// Calls `visit` with each row's range of sums that are at most `most`.
  template <typename Visit>
  void forEachRow(double most, Visit visit) const {
    std::size_t end = b_.size();
    for (std::size_t row = 0; row < a_.size(); ++row) {
      while (end > 0 && a_[row] + b_[end - 1] > most) --end;
      const std::size_t first = isTriangle_ ? row : 0;
      visit(row, first, std::max(first, end));
      if (end <= first) return;
    }
  }

  /// With the sums on both sides of the value, so that a run of equal ones is found in a few steps.
  struct Split {
    std::size_t count = 0;
    double highestSum = -HUGE_VAL;
    double nextSum = HUGE_VAL;
  };

  [[nodiscard]] Split splitAt(double value) const {
    Split split;
    forEachRow(value, [&](std::size_t row, std::size_t first, std::size_t end) {
      split.count += end - first;
      if (end > first) split.highestSum = std::max(split.highestSum, a_[row] + b_[end - 1]);
      if (end < b_.size()) split.nextSum = std::min(split.nextSum, a_[row] + b_[end]);
    });
    return split;
  }

  std::span<const double> a_;
  std::span<const double> b_;
  bool isTriangle_;
};

}  // namespace

Estimate meanEstimate(std::span<const double> values) {
  const Moments moments(values);
  if (values.size() < 2) return {moments.mean()};
  const double margin = quantile(boost::math::students_t(moments.count() - 1), 1 - kAlpha / 2) *
                        moments.standardError();
  return {moments.mean(), moments.mean() - margin, moments.mean() + margin};
}

Estimate ratioEstimate(std::span<const double> tops, std::span<const double> bottoms) {
  const double bottom = Moments(bottoms).mean();
  if (bottom == 0) return {};
  const double ratio = Moments(tops).mean() / bottom;
  std::vector<double> influences(tops.size());
  std::ranges::transform(tops, bottoms, influences.begin(), [&](double top, double own) {
    return (top - ratio * (own - bottom)) / std::abs(bottom);
  });
  return meanEstimate(influences);
}

Estimate pairedShift(std::vector<double> differences) {
  for (double& difference : differences) difference /= 2;
  std::ranges::sort(differences);
  const auto n = static_cast<double>(differences.size());
  return PairSums(differences, differences, true)
      .median(differences.size() < kFewestApproximated ? signedRankDistribution(differences.size())
                                                       : std::vector<double>(),
              n * (n + 1) * (2 * n + 1) / 24);
}

Estimate unpairedShift(std::vector<double> a, std::vector<double> b) {
  for (double& value : b) value = -value;
  std::ranges::sort(a);
  std::ranges::sort(b);
  const auto m = static_cast<double>(a.size());
  const auto n = static_cast<double>(b.size());
  return PairSums(a, b, false)
      .median(std::max(a.size(), b.size()) < kFewestApproximated
                  ? rankSumDistribution(a.size(), b.size())
                  : std::vector<double>(),
              m * n * (m + n + 1) / 12);
}

double quantileOf(std::span<const double> sorted, double share) {
  const double position = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                   position - std::floor(position));
}

std::vector<double> holmAdjusted(std::span<const double> pValues) {
  std::vector<std::size_t> order(pValues.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::sort(order, {}, [&](std::size_t test) { return pValues[test]; });
  std::vector<double> adjusted(pValues.size());
  auto testsLeft = static_cast<double>(pValues.size());
  double highest = 0;
  for (const std::size_t test : order)
    adjusted[test] = highest = std::clamp(testsLeft-- * pValues[test], highest, 1.0);
  return adjusted;
}

double roundedForRanking(double value) {
  if (!std::isnormal(value)) return value;
  const double decimals = 8 - std::floor(std::log10(std::abs(value)));
  const double power = std::pow(10, std::abs(decimals));
  if (!std::isfinite(power)) return value;
  return decimals > 0 ? std::nearbyint(value * power) / power
                      : std::nearbyint(value / power) * power;
}

}  // namespace swarmsmith
