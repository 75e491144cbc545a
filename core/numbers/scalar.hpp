#pragma once

// The numbers that shared controller text computes with, one robot at a time. lanes.inl gives the
// same names to whole vectors, and both round alike. C++98, so that it builds for the robots.

#include <math.h>

namespace swarmsmith {
namespace scalar {

typedef float Real;
typedef int Int;
typedef bool Mask;

inline Real select(Mask condition, Real yes, Real no) { return condition ? yes : no; }
inline Int select(Mask condition, Int yes, Int no) { return condition ? yes : no; }
inline bool any(Mask condition) { return condition; }
inline Real mulAdd(Real a, Real b, Real c) { return fmaf(a, b, c); }
inline Real max(Real a, Real b) { return a > b ? a : b; }
inline Real min(Real a, Real b) { return a < b ? a : b; }
inline Real toReal(Int a) { return static_cast<Real>(a); }
inline Real sqrt(Real x) { return sqrtf(x); }
inline Real floor(Real x) { return floorf(x); }

#include "core/numbers/vec.inl"

}  // namespace scalar
}  // namespace swarmsmith
