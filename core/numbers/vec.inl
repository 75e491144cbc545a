// Plane vectors. Shared text: C++98, included where Real and Mask are defined.

struct Vec {
  Real x;
  Real y;
};

inline Vec vec(Real x, Real y) {
  const Vec result = {x, y};
  return result;
}

inline Vec operator+(Vec a, Vec b) { return vec(a.x + b.x, a.y + b.y); }
inline Vec operator-(Vec a, Vec b) { return vec(a.x - b.x, a.y - b.y); }
inline Vec operator*(Real factor, Vec a) { return vec(factor * a.x, factor * a.y); }
inline Real dot(Vec a, Vec b) { return mulAdd(a.x, b.x, a.y * b.y); }

inline Vec mulAdd(Real factor, Vec a, Vec b) {
  return vec(mulAdd(factor, a.x, b.x), mulAdd(factor, a.y, b.y));
}

inline Vec select(Mask condition, Vec yes, Vec no) {
  return vec(select(condition, yes.x, no.x), select(condition, yes.y, no.y));
}

/// Along `a`, or zero if `a` is.
inline Vec unit(Vec a) { return (1.0F / sqrt(max(dot(a, a), 1e-20F))) * a; }

inline Vec shortenedToOne(Vec a) { return (1.0F / sqrt(max(dot(a, a), 1.0F))) * a; }
