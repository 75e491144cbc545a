#pragma once

#include <cstddef>
#include <stdexcept>
#include <vector>

#include "sim/objective/formula.hpp"

namespace swarmsmith {

/// A term that makes no sense. The parser adds its place, and turns it into an `InputError`.
class TermError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A term's position in a formula.
using TermId = std::size_t;

/// Adds terms to a formula, checking that they fit together, folding constants and sharing repeats.
class FormulaBuilder {
 public:
  TermId number(double value, bool isCondition = false);
  /// Arithmetic, or a term with memory, on the level that its operands share.
  TermId combine(Op op, std::vector<TermId> operands);
  TermId negation(TermId condition) {
    return combine(Op::kEqual, {this->condition(condition), number(0)});
  }
  TermId add(const Term& term);

  // Each returns its argument in the form that is named, or throws.
  [[nodiscard]] TermId condition(TermId id) const;
  [[nodiscard]] double constant(TermId id) const;
  TermId perRobot(TermId id);
  [[nodiscard]] TermId perTick(TermId id) const;

  [[nodiscard]] const Term& at(TermId id) const { return terms_.at(id); }

  /// With only the terms that `score` needs.
  [[nodiscard]] Formula finish(TermId score) const;

 private:
  std::vector<Term> terms_;
};

}  // namespace swarmsmith
