// Rotations and elementary functions on lanes. They are minimax polynomials of our own, because a
// library's results may differ from one vector width to the next.

template <typename... Rest>
HWY_INLINE Real polynomial(Real x, float constant, Rest... higher) {
  if constexpr (sizeof...(higher) == 0) {
    return constant;
  } else {
    return mulAdd(polynomial(x, higher...), x, constant);
  }
}

HWY_INLINE Real cross(Vec a, Vec b) { return negMulAdd(a.y, b.x, a.x * b.y); }
HWY_INLINE Vec leftOf(Vec a) { return vec(-a.y, a.x); }

/// `a` as seen from a frame whose x axis is the unit vector `axis`.
HWY_INLINE Vec inFrame(Vec a, Vec axis) { return vec(dot(axis, a), cross(axis, a)); }

/// The inverse of `inFrame`: `a` turned by the angle of `axis`.
HWY_INLINE Vec rotated(Vec a, Vec axis) {
  return vec(negMulAdd(a.y, axis.y, a.x * axis.x), mulAdd(a.x, axis.y, a.y * axis.x));
}

/// The same angle in [-0.5, 0.5].
HWY_INLINE Real wrapTurns(Real turns) { return turns - round(turns); }

/// The unit vector at an angle in [-0.5, 0.5] turns, to 3e-6.
HWY_INLINE Vec directionOf(Real turns) {
  const Real square = turns * turns;
  // NOLINTBEGIN(modernize-use-std-numbers): the fit's first coefficient is not quite pi.
  const Real halfSin =
      turns * polynomial(square, 3.14158202F, -5.16714279F, 2.54189899F, -0.554636093F);
  // NOLINTEND(modernize-use-std-numbers)
  const Real halfCos =
      polynomial(square, 1.0F, -4.93479552F, 4.05845134F, -1.33209385F, 0.220080621F);
  const Real twiceSin = halfSin + halfSin;
  return vec(negMulAdd(twiceSin, halfSin, 1.0F), twiceSin * halfCos);
}

/// The angle of `a` in turns, to 2e-6; 0 for the zero vector.
HWY_INLINE Real turnsOf(Vec a) {
  const Real x = abs(a.x);
  const Real y = abs(a.y);
  const Real slope = min(x, y) / max(max(x, y), 1e-20F);
  const Real octant = slope * polynomial(slope * slope, 0.159133669F, -0.0525696366F, 0.0286732302F,
                                         -0.0135530351F, 0.00331759318F);
  const Real quadrant = select(y > x, 0.25F - octant, octant);
  return copySign(select(a.x < 0.0F, 0.5F - quadrant, quadrant), a.y);
}

/// exp(-x) for x in [0, 5], to 6e-6.
HWY_INLINE Real decay(Real x) {
  const Real fourthRoot = polynomial(x, 0.999998593F, -0.249979113F, 0.0311996183F, -0.00255930581F,
                                     0.000144305163F, -4.43763115e-06F);
  const Real root = fourthRoot * fourthRoot;
  return root * root;
}
