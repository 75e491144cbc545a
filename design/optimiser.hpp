#pragma once

#include <cstdint>
#include <optional>

#include "core/random.hpp"
#include "design/evaluator.hpp"
#include "design/settings.hpp"
#include "design/space/architecture.hpp"

namespace swarmsmith {

/// What one run of an optimiser works with.
struct Search {
  const Architecture& architecture;
  Evaluator<Controller>& evaluator;
  Random& random;
  /// Of the architecture's family.
  std::optional<Controller> start;

  // The same, as conditional parameters.
  [[nodiscard]] const ParameterSpace& space() const { return architecture.parameterSpace(); }
  [[nodiscard]] DecodingEvaluator<Configuration> configurations() const {
    return {evaluator, [this](const Configuration& values) { return architecture.decode(values); }};
  }
  [[nodiscard]] std::optional<Configuration> startValues() const {
    return start ? std::optional(architecture.encode(*start)) : std::nullopt;
  }
};

/// A search algorithm, set up for one architecture.
class Optimiser {
 public:
  Optimiser() = default;
  Optimiser(const Optimiser&) = delete;
  Optimiser& operator=(const Optimiser&) = delete;
  virtual ~Optimiser() = default;

  [[nodiscard]] virtual std::int64_t leastBudget() const = 0;
  [[nodiscard]] virtual bool takesStart() const { return true; }

  /// The best controller that it finds within the evaluator's budget.
  [[nodiscard]] virtual Controller optimise(const Search& search) const = 0;
};

}  // namespace swarmsmith
