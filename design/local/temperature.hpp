#pragma once

#include <cstdint>

#include "design/settings.hpp"

namespace swarmsmith {

/// The temperature components of simulated annealing (Franzin and Stützle 2019).
class Temperature {
 public:
  /// Always 0.
  Temperature() = default;
  explicit Temperature(Settings& settings);

  [[nodiscard]] double now() const { return now_; }

  /// After a step that gained that much, with `used` of `budget` episodes spent.
  void advance(double gain, std::int64_t used, std::int64_t budget);

 private:
  enum class Restart : std::uint8_t { kFixed, kNone, kReheat, kOnce };

  double initial_ = 0;
  double cooling_ = 1;
  int length_ = 1;
  Restart restart_ = Restart::kNone;
  std::int64_t period_ = 1;

  double now_ = initial_;
  std::int64_t steps_ = 0;
  std::int64_t restarts_ = 0;
  double bestGain_ = 0;
  double atBestGain_ = initial_;
};

}  // namespace swarmsmith
