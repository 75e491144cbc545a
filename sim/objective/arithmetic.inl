// The arithmetic of formulas, on doubles and on lanes alike. Included where `select`, `sqrt`, `min`
// and `max` are defined for `Number`.

template <typename Number>
inline Number bounded(Number value) {
  return min(max(value, Number(-kLargestValue)), Number(kLargestValue));
}

template <typename Number>
inline Number calculate(Op op, Number a, Number b, Number c) {
  const Number zero = 0.0F;
  const Number one = 1.0F;
  switch (op) {
    case Op::kAdd:
      return bounded(a + b);
    case Op::kSubtract:
      return bounded(a - b);
    case Op::kMultiply:
      return bounded(a * b);
    case Op::kDivide:
      return select(b < zero || b > zero, bounded(a / b), zero);
    case Op::kMin:
      return min(a, b);
    case Op::kMax:
      return max(a, b);
    case Op::kLess:
      return select(a < b, one, zero);
    case Op::kEqual:
      return select(a < b || a > b, zero, one);
    case Op::kRoot:
      return sqrt(max(a, zero));
    default:
      return select(a > zero, b, c);
  }
}

/// One tick of a term that `recalls` earlier ones.
template <typename Number>
inline Number recall(Op op, Number a, Number b, bool isFirstTick, Number& memory) {
  const Number before = isFirstTick ? a : memory;
  if (op == Op::kPrevious) {
    memory = a;
    return before;
  }
  const Number highest = max(before, a);
  const Number result = op == Op::kTrip ? min(highest, b) : highest;
  memory = op == Op::kTrip ? highest - result : highest;
  return result;
}
