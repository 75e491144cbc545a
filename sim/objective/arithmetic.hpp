#pragma once

#include <algorithm>
#include <cmath>

#include "sim/objective/formula.hpp"

namespace swarmsmith::doubles {

using std::max;
using std::min;
using std::sqrt;
inline double select(bool condition, double yes, double no) { return condition ? yes : no; }

#include "sim/objective/arithmetic.inl"

}  // namespace swarmsmith::doubles
