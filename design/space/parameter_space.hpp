#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/range.hpp"

namespace swarmsmith {

/// A value for each parameter of a space, or none where it is inactive.
using Configuration = std::vector<std::optional<double>>;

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

  [[nodiscard]] bool isCategorical() const { return !choices.empty(); }
  [[nodiscard]] bool isFixed() const {
    return isCategorical() ? choices.size() == 1 : range.low == range.high;
  }
  /// `earlier` needs to hold only the parameters before this one.
  [[nodiscard]] bool isActive(const Configuration& earlier) const;
  [[nodiscard]] Range rangeGiven(const Configuration& earlier) const;
};

/// Conditional parameters, each depending on earlier ones only.
struct ParameterSpace {
  std::vector<Parameter> parameters;

  /// Returns its position.
  std::size_t add(Parameter parameter);

  /// The parameters that have more than one value, but at least 1.
  [[nodiscard]] int dimensions() const;
};

}  // namespace swarmsmith
