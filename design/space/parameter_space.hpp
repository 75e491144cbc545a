#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "core/range.hpp"

namespace swarmsmith {

/// A value for each parameter of a space, or none where it is inactive.
using Configuration = std::vector<std::optional<double>>;

/// The nearest value of the range to `value` that has at most `digits` decimals.
double roundInto(const Range& range, double value, int digits);
double drawUniform(const Range& range, int digits, Random& random);

/// Makes a parameter active only if an earlier one has one of some values.
struct Activation {
  std::size_t parent = 0;
  std::vector<int> values;
};

/// Lowers a parameter's upper bound to an earlier one's value plus an offset.
struct Ceiling {
  std::size_t parent = 0;
  int offset = 0;
};

struct Parameter {
  std::string name;
  /// The values of a categorical parameter. Empty for a numeric one.
  std::vector<int> choices;
  /// The values of a numeric parameter.
  Range range;
  std::optional<Activation> activation;
  std::optional<Ceiling> ceiling;
  /// Set by the space: whether a later parameter depends on this one.
  bool hasDependents = false;

  [[nodiscard]] bool isCategorical() const { return !choices.empty(); }
  [[nodiscard]] bool isFixed() const {
    return isCategorical() ? choices.size() == 1 : range.low == range.high;
  }
  /// `earlier` needs to hold only the parameters before this one.
  [[nodiscard]] bool isActive(const Configuration& earlier) const;
  [[nodiscard]] Range rangeGiven(const Configuration& earlier) const;
  [[nodiscard]] bool accepts(double value, const Configuration& earlier) const;
};

/// Conditional parameters, each depending on earlier ones only.
struct ParameterSpace {
  std::vector<Parameter> parameters;
  /// Decimals of real values.
  int digits = 4;
  /// Rules out some configurations, but must leave a good share. May be empty.
  std::function<bool(const Configuration&)> isForbidden = nullptr;

  /// Returns its position.
  std::size_t add(Parameter parameter);

  /// The parameters that have more than one value, but at least 1.
  [[nodiscard]] int dimensions() const;

  [[nodiscard]] bool allows(const Configuration& configuration) const {
    return !isForbidden || !isForbidden(configuration);
  }
  /// Empty if the configuration is in the space.
  [[nodiscard]] std::string findProblem(const Configuration& configuration) const;

  /// Every parameter at its first choice or its lower bound.
  [[nodiscard]] Configuration lowest() const;
  [[nodiscard]] Configuration sample(Random& random) const;
  /// Uniform, given the parameters before it.
  [[nodiscard]] double draw(std::size_t parameter, const Configuration& earlier,
                            Random& random) const;
  /// After a change to one parameter, clears those that it made inactive, and draws those that it
  /// made active or put out of range.
  void repair(Configuration& configuration, std::size_t changed, Random& random) const;
  /// The positions of the active parameters that have more than one value.
  [[nodiscard]] std::vector<std::size_t> freeParameters(const Configuration& configuration) const;
};

}  // namespace swarmsmith
