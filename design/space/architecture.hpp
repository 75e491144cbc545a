#pragma once

#include <string>

#include "controllers/controller.hpp"
#include "design/space/parameter_space.hpp"

namespace swarmsmith {

struct TreeRules;

/// A family of controllers, in the views that optimisers take of it.
class Architecture {
 public:
  Architecture() = default;
  Architecture(const Architecture&) = delete;
  Architecture& operator=(const Architecture&) = delete;
  virtual ~Architecture() = default;

  // Conditional parameters. Where all are real and always active, they are a real vector.
  [[nodiscard]] const ParameterSpace& parameterSpace() const { return space; }
  [[nodiscard]] virtual Controller decode(const Configuration& configuration) const = 0;
  /// The inverse of `decode`. It leaves out whatever does not fit.
  [[nodiscard]] virtual Configuration encode(const Controller& controller) const = 0;
  /// Why the controller is not of this family; empty if it is.
  [[nodiscard]] std::string findProblem(const Controller& controller) const;
  /// A user's controller in the form that this family gives it.
  [[nodiscard]] virtual Controller adopt(const Controller& controller) const { return controller; }

  // A neighbourhood.
  /// One that stands still, if the family has one.
  [[nodiscard]] virtual Controller minimal() const = 0;
  /// Differs from `controller`, unless that has no neighbour.
  [[nodiscard]] Controller neighbourOf(const Controller& controller, Random& random) const;

  /// Null unless the controllers are trees.
  [[nodiscard]] virtual const TreeRules* treeRules() const { return nullptr; }

 protected:
  /// Applies a random operator, which may do nothing or leave the family. By default, it draws one
  /// parameter anew.
  virtual void perturb(Controller& controller, Random& random) const;

  ParameterSpace space;
};

}  // namespace swarmsmith
