#pragma once

#include <cmath>
#include <span>

namespace swarmsmith {

/// A running mean and spread, by Welford's method.
class Moments {
 public:
  Moments() = default;
  explicit Moments(std::span<const double> values) {
    for (const double value : values) add(value);
  }

  void add(double value) {
    const double before = count_ == 0 ? value : mean();
    count_ += 1;
    sum_ += value;
    squares_ += (value - before) * (value - mean());
  }

  [[nodiscard]] double count() const { return count_; }
  [[nodiscard]] double mean() const { return sum_ / count_; }
  /// Of a sample, so NaN below two values.
  [[nodiscard]] double variance() const { return squares_ / (count_ - 1); }
  [[nodiscard]] double sd() const { return std::sqrt(variance()); }
  [[nodiscard]] double standardError() const { return sd() / std::sqrt(count_); }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

}  // namespace swarmsmith
