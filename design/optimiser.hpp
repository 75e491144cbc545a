#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "design/evaluator.hpp"
#include "design/space/architecture.hpp"

namespace swarmsmith {

/// A search algorithm with its settings.
class Optimiser {
 public:
  Optimiser() = default;
  Optimiser(const Optimiser&) = delete;
  Optimiser& operator=(const Optimiser&) = delete;
  virtual ~Optimiser() = default;

  [[nodiscard]] virtual std::int64_t leastBudget(const Architecture& architecture) const = 0;

  /// The best controller that it finds within the evaluator's budget.
  [[nodiscard]] virtual Controller optimise(const Architecture& architecture,
                                            Evaluator<Controller>& evaluator,
                                            Random& random) const = 0;
};

}  // namespace swarmsmith
