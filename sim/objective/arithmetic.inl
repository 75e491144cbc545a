// The arithmetic of formulas, on doubles and on lanes alike. Included where `select`, `min` and
// `max` are defined for `Number`.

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
    default:
      return select(a > zero, b, c);
  }
}

/// One tick of a term that has a memory, which starts at 0.
template <typename Number>
inline Number recall(Op op, Number a, Number b, bool isFirstTick, Number& memory) {
  if (op == Op::kPrevious) {
    const Number before = isFirstTick ? a : memory;
    memory = a;
    return before;
  }
  const Number hasBeen = max(memory, a);
  const Number result = op == Op::kTrip ? min(hasBeen, b) : hasBeen;
  memory = op == Op::kTrip ? hasBeen - result : hasBeen;
  return result;
}
