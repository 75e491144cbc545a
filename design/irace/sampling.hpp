#pragma once

#include <optional>
#include <vector>

#include "core/random.hpp"
#include "design/space/parameter_space.hpp"

namespace swarmsmith {

/// The distribution from which an elite's children are drawn. A child inherits its parent's.
class SamplingModel {
 public:
  /// Uniform. `space` must outlive the model.
  explicit SamplingModel(const ParameterSpace& space);

  /// Moves towards `elite` before an iteration that has `newcomers` new configurations.
  /// `progress` is (iteration - 1) / iterations.
  void focusOn(const Configuration& elite, double progress, int newcomers);

  /// irace's soft restart, for when children come out alike.
  void widen(int newcomers);

  [[nodiscard]] Configuration sample(Random& random) const;

  /// Of a categorical parameter's choices.
  [[nodiscard]] const std::vector<double>& chances(std::size_t parameter) const {
    return chances_.at(parameter);
  }
  /// The standard deviation of every numeric parameter, as a fraction of its range.
  [[nodiscard]] double spread() const { return spread_; }

 private:
  static constexpr double kFirstSpread = 0.5;

  [[nodiscard]] Configuration sampleFreely(Random& random) const;
  [[nodiscard]] double shrinkage(int newcomers) const;
  [[nodiscard]] double sampleNumber(const Range& range, std::optional<double> centre,
                                    Random& random) const;

  const ParameterSpace* space_;
  std::vector<std::vector<double>> chances_;
  /// Each numeric parameter's last value in the lineage.
  Configuration centres_;
  double spread_ = kFirstSpread;
};

/// Whether the two have the same categories and activity, and numbers within `tolerance` of their
/// ranges.
bool areSimilar(const ParameterSpace& space, const Configuration& a, const Configuration& b,
                double tolerance);

}  // namespace swarmsmith
