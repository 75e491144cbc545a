#pragma once

#include "controllers/controller.hpp"
#include "design/space/parameter_space.hpp"

namespace swarmsmith {

/// A family of controllers, as optimisers see it.
class Architecture {
 public:
  Architecture() = default;
  Architecture(const Architecture&) = delete;
  Architecture& operator=(const Architecture&) = delete;
  virtual ~Architecture() = default;

  [[nodiscard]] virtual const ParameterSpace& parameterSpace() const = 0;
  [[nodiscard]] virtual Controller decode(const Configuration& configuration) const = 0;
};

}  // namespace swarmsmith
