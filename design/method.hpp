#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "design/optimiser.hpp"

namespace swarmsmith {

/// An optimiser that starts from the result of the one before.
struct Stage {
  std::string_view name;
  std::unique_ptr<Optimiser> optimiser;
  /// Of the budget. The shares of a method's stages sum to 1.
  double share = 1;
};

/// A design method: what to search, and how.
struct Method {
  std::string name;
  std::unique_ptr<Architecture> architecture;
  std::vector<Stage> stages;
  /// A method file with every setting, and its meaning, default and range.
  std::string listing;
  /// The same settings without the comments, and the rules of its grammar if it has one.
  std::string definition;

  [[nodiscard]] std::int64_t leastBudget() const;
  /// Empty if it can run on that budget.
  [[nodiscard]] std::string findBudgetProblem(std::int64_t budget) const;
};

/// The keys that a method file can have, over all architectures and optimisers.
const std::vector<std::string_view>& methodKeys();

Method readMethod(const Config& config);

/// A built-in's name, or a file.
Method loadMethod(const std::string& nameOrPath);

}  // namespace swarmsmith
