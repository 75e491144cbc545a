#pragma once

#include <optional>
#include <string>

#include "stats/analysis/question.hpp"

// The analyses that compare methods. Each gives no findings if there is nothing to compare.

namespace swarmsmith {

struct Duel {
  /// A method's name, or a filter. Without them, all pairs are tested.
  std::optional<std::string> a = std::nullopt;
  std::optional<std::string> b = std::nullopt;
  bool isPaired = true;
};

/// A finding for each pair in each slice.
Findings wilcoxonFindings(const Question& question, const Duel& duel = {});

/// A finding for each slice, with the sheets `methods` and `pairs`.
Findings friedmanFindings(const Question& question);

/// A finding for each world but the one of the design, with the sheets `drops`, `differences` and
/// `inversions`. `from` is the model to start from where the scores do not say.
Findings gapFindings(const Question& question,
                     const std::optional<std::string>& from = std::nullopt);

}  // namespace swarmsmith
