#pragma once

#include <string>
#include <vector>

#include "sim/mission/mission.hpp"

namespace swarmsmith {

struct FormulaText {
  std::string text;
  /// Names the text in messages.
  std::string origin = "formula";
};

/// A name for part of a formula.
struct Definition {
  std::string name;
  FormulaText meaning;
  bool mustBeUsed = true;
};

/// `mission` must have everything but its start and its objective.
Formula parseFormula(const FormulaText& formula, const Mission& mission,
                     const std::vector<Definition>& definitions = {});

}  // namespace swarmsmith
