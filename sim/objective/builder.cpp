#include "sim/objective/builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "sim/objective/arithmetic.hpp"

namespace swarmsmith {
namespace {

constexpr const char* kNeedsOneValue =
    "found a value for each robot; combine them with count, total, average, least or most";
constexpr const char* kAlreadyReduced =
    "found a value for the whole episode, from sum, mean, final or first, where one for each tick "
    "is needed";

}  // namespace

TermId FormulaBuilder::number(double value, bool isCondition) {
  if (!(std::abs(value) <= kLargestValue)) {
    throw TermError(fmt::format("{} is past the limit of {}", value, kLargestValue));
  }
  return add({Op::kNumber, Level::kConstant, isCondition, {}, value, {}, {}});
}

TermId FormulaBuilder::combine(Op op, std::vector<TermId> operands) {
  const auto has = [&](Level level) {
    return std::ranges::any_of(operands, [&](TermId id) { return at(id).level == level; });
  };
  Level level = recalls(op) || has(Level::kTick) ? Level::kTick : Level::kConstant;
  if (has(Level::kRobot)) level = Level::kRobot;
  if (has(Level::kEpisode)) {
    if (level != Level::kConstant) throw TermError(kAlreadyReduced);
    level = Level::kEpisode;
  }
  const bool keepsConditions = recalls(op) || op == Op::kMin || op == Op::kMax || op == Op::kIf;
  const bool isCondition = op == Op::kLess || op == Op::kEqual ||
                           (keepsConditions && std::ranges::all_of(operands, [&](TermId id) {
                              return at(id).isCondition;
                            }));

  const Term& second = at(operands[std::min<std::size_t>(1, operands.size() - 1)]);
  if (op == Op::kDivide && second.level == Level::kConstant && second.number == 0) {
    throw TermError("division by zero");
  }
  if (level == Level::kConstant) {
    return number(
        doubles::calculate(op, at(operands[0]).number, second.number, at(operands.back()).number),
        isCondition);
  }
  if (level == Level::kRobot) {
    for (TermId& id : operands) id = perRobot(id);
  }
  return add({op, level, isCondition, operands, 0, {}, {}});
}

TermId FormulaBuilder::add(const Term& term) {
  const auto position = static_cast<TermId>(std::ranges::find(terms_, term) - terms_.begin());
  if (position == terms_.size()) terms_.push_back(term);
  if (std::ssize(terms_) > limits::kFormulaTerms) {
    throw TermError(
        fmt::format("the formula has more than the limit of {} terms", limits::kFormulaTerms));
  }
  return position;
}

TermId FormulaBuilder::condition(TermId id) const {
  if (!at(id).isCondition) throw TermError("found a number, expected a condition such as x > 0");
  return id;
}

double FormulaBuilder::constant(TermId id) const {
  if (at(id).level != Level::kConstant)
    throw TermError("found a value that varies, expected a fixed number");
  return at(id).number;
}

TermId FormulaBuilder::perRobot(TermId id) {
  if (at(id).level == Level::kRobot) return id;
  return add({Op::kShared, Level::kRobot, at(id).isCondition, {perTick(id)}, 0, {}, {}});
}

TermId FormulaBuilder::perTick(TermId id) const {
  if (at(id).level == Level::kRobot) throw TermError(kNeedsOneValue);
  if (at(id).level == Level::kEpisode) throw TermError(kAlreadyReduced);
  return id;
}

Formula FormulaBuilder::finish(TermId score) const {
  if (at(score).level != Level::kEpisode && at(perTick(score)).level == Level::kTick) {
    throw TermError("found a value for each tick; reduce it with sum, mean, final or first");
  }
  std::vector<bool> isNeeded(score + 1);
  isNeeded[score] = true;
  for (TermId id = score + 1; id-- > 0;) {
    if (!isNeeded[id]) continue;
    for (const TermId operand : at(id).operands) isNeeded[operand] = true;
  }
  Formula formula{{}};
  std::vector<TermId> moved(score + 1);
  for (TermId id = 0; id <= score; ++id) {
    if (!isNeeded[id]) continue;
    moved[id] = formula.terms.size();
    for (TermId& operand : formula.terms.emplace_back(at(id)).operands) operand = moved[operand];
  }
  return formula;
}

}  // namespace swarmsmith
