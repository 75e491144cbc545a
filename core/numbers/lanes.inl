// Numbers that hold one value per vector lane. Included inside each Highway target's namespace.
//
// Every operation here is exact or correctly rounded, so results do not depend on the vector
// width. That rules out the approximate reciprocals, which differ between instruction sets.

namespace hn = hwy::HWY_NAMESPACE;

using RealTag = hn::ScalableTag<float>;
using IntTag = hn::ScalableTag<std::int32_t>;
using UnsignedTag = hn::ScalableTag<std::uint32_t>;

inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(RealTag()));
inline constexpr std::size_t kVectorBytes = sizeof(float) * kLanes;

/// The rows (whole vectors) that `lanes` lanes take.
constexpr int rowsFor(int lanes) { return (lanes + kLanes - 1) / kLanes; }

// Constants convert implicitly, but only from their own type, so that 1 and 1.0F pick an overload.
// The alignment is spelt out for containers, which are compiled outside the target.
struct alignas(kVectorBytes) Real {
  hn::Vec<RealTag> raw;

  Real() = default;
  HWY_INLINE Real(hn::Vec<RealTag> lanes) : raw(lanes) {}
  HWY_INLINE Real(std::same_as<float> auto value) : raw(hn::Set(RealTag(), value)) {}
};

struct alignas(kVectorBytes) Int {
  hn::Vec<IntTag> raw;

  Int() = default;
  HWY_INLINE Int(hn::Vec<IntTag> lanes) : raw(lanes) {}
  HWY_INLINE Int(std::same_as<std::int32_t> auto value) : raw(hn::Set(IntTag(), value)) {}
};

struct alignas(sizeof(hn::Mask<IntTag>)) Mask {
  hn::Mask<IntTag> raw;

  Mask() = default;
  HWY_INLINE Mask(hn::Mask<IntTag> lanes) : raw(lanes) {}
  HWY_INLINE Mask(hn::Mask<RealTag> lanes) : raw(hn::RebindMask(IntTag(), lanes)) {}
  HWY_INLINE Mask(std::same_as<bool> auto value)
      : raw(hn::FirstN(IntTag(), value ? std::size_t{kLanes} : 0)) {}
};

HWY_INLINE Mask operator&&(Mask a, Mask b) { return hn::And(a.raw, b.raw); }
HWY_INLINE Mask operator||(Mask a, Mask b) { return hn::Or(a.raw, b.raw); }
HWY_INLINE Mask operator!(Mask a) { return hn::Not(a.raw); }
HWY_INLINE Mask differ(Mask a, Mask b) { return hn::Xor(a.raw, b.raw); }
HWY_INLINE bool any(Mask a) { return !hn::AllFalse(IntTag(), a.raw); }

/// Bit i is lane i.
HWY_INLINE std::uint64_t bitsOf(Mask lanes) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(IntTag(), lanes.raw, bytes.data());
  // Reading more than was written would stall.
  std::conditional_t<(kLanes > 8), std::uint16_t, std::uint8_t> bits = 0;
  std::memcpy(&bits, bytes.data(), sizeof(bits));
  return bits;
}
/// Ignores the bits past the last lane.
HWY_INLINE Mask maskOf(std::uint64_t bits) {
  return hn::LoadMaskBits(IntTag(), std::bit_cast<std::array<std::uint8_t, 8>>(bits).data());
}

HWY_INLINE Real operator+(Real a, Real b) { return hn::Add(a.raw, b.raw); }
HWY_INLINE Real operator-(Real a, Real b) { return hn::Sub(a.raw, b.raw); }
HWY_INLINE Real operator*(Real a, Real b) { return hn::Mul(a.raw, b.raw); }
HWY_INLINE Real operator/(Real a, Real b) { return hn::Div(a.raw, b.raw); }
HWY_INLINE Real operator-(Real a) { return hn::Neg(a.raw); }
HWY_INLINE Mask operator<(Real a, Real b) { return hn::Lt(a.raw, b.raw); }
HWY_INLINE Mask operator>(Real a, Real b) { return hn::Gt(a.raw, b.raw); }
HWY_INLINE Mask operator<=(Real a, Real b) { return hn::Le(a.raw, b.raw); }
HWY_INLINE Mask operator>=(Real a, Real b) { return hn::Ge(a.raw, b.raw); }
HWY_INLINE Real mulAdd(Real a, Real b, Real c) { return hn::MulAdd(a.raw, b.raw, c.raw); }
/// c - a * b
HWY_INLINE Real negMulAdd(Real a, Real b, Real c) { return hn::NegMulAdd(a.raw, b.raw, c.raw); }
/// -c - a * b
HWY_INLINE Real negMulSub(Real a, Real b, Real c) { return hn::NegMulSub(a.raw, b.raw, c.raw); }
HWY_INLINE Real min(Real a, Real b) { return hn::Min(a.raw, b.raw); }
HWY_INLINE Real max(Real a, Real b) { return hn::Max(a.raw, b.raw); }
HWY_INLINE Real clamp(Real x, Real low, Real high) { return min(max(x, low), high); }
HWY_INLINE Real abs(Real x) { return hn::Abs(x.raw); }
HWY_INLINE Real sqrt(Real x) { return hn::Sqrt(x.raw); }
HWY_INLINE Real floor(Real x) { return hn::Floor(x.raw); }
HWY_INLINE Real ceil(Real x) { return hn::Ceil(x.raw); }
HWY_INLINE Real round(Real x) { return hn::Round(x.raw); }
HWY_INLINE Real copySign(Real size, Real sign) { return hn::CopySign(size.raw, sign.raw); }
HWY_INLINE Real select(Mask condition, Real yes, Real no) {
  return hn::IfThenElse(hn::RebindMask(RealTag(), condition.raw), yes.raw, no.raw);
}
HWY_INLINE Real zeroUnless(Mask condition, Real value) {
  return hn::IfThenElseZero(hn::RebindMask(RealTag(), condition.raw), value.raw);
}

HWY_INLINE hn::Vec<UnsignedTag> asUnsigned(Int a) { return hn::BitCast(UnsignedTag(), a.raw); }
HWY_INLINE Int asSigned(hn::Vec<UnsignedTag> a) { return hn::BitCast(IntTag(), a); }

// Integer arithmetic wraps.
HWY_INLINE Int operator+(Int a, Int b) { return hn::Add(a.raw, b.raw); }
HWY_INLINE Int operator-(Int a, Int b) { return hn::Sub(a.raw, b.raw); }
HWY_INLINE Int operator*(Int a, Int b) { return hn::Mul(a.raw, b.raw); }
HWY_INLINE Int operator&(Int a, Int b) { return hn::And(a.raw, b.raw); }
HWY_INLINE Int operator|(Int a, Int b) { return hn::Or(a.raw, b.raw); }
HWY_INLINE Int operator^(Int a, Int b) { return hn::Xor(a.raw, b.raw); }
HWY_INLINE Mask operator<(Int a, Int b) { return hn::Lt(a.raw, b.raw); }
HWY_INLINE Mask operator>(Int a, Int b) { return hn::Gt(a.raw, b.raw); }
HWY_INLINE Mask operator==(Int a, Int b) { return hn::Eq(a.raw, b.raw); }
HWY_INLINE Mask operator!=(Int a, Int b) { return hn::Ne(a.raw, b.raw); }
HWY_INLINE Int min(Int a, Int b) { return hn::Min(a.raw, b.raw); }
HWY_INLINE Int max(Int a, Int b) { return hn::Max(a.raw, b.raw); }
HWY_INLINE Int minUnsigned(Int a, Int b) { return asSigned(hn::Min(asUnsigned(a), asUnsigned(b))); }
HWY_INLINE Int maxUnsigned(Int a, Int b) { return asSigned(hn::Max(asUnsigned(a), asUnsigned(b))); }
HWY_INLINE Int abs(Int a) { return hn::Abs(a.raw); }
HWY_INLINE Mask overlaps(Int a, Int b) {
#if HWY_TARGET == HWY_AVX3
  return hn::Mask<IntTag>{_mm512_test_epi32_mask(a.raw.raw, b.raw.raw)};
#else
  return (a & b) != 0;
#endif
}
HWY_INLINE Int select(Mask condition, Int yes, Int no) {
  return hn::IfThenElse(condition.raw, yes.raw, no.raw);
}
HWY_INLINE Int zeroUnless(Mask condition, Int value) {
  return hn::IfThenElseZero(condition.raw, value.raw);
}
template <int kBits>
HWY_INLINE Int shiftLeft(Int a) {
  return hn::ShiftLeft<kBits>(a.raw);
}
HWY_INLINE Int powerOfTwo(Int exponent) { return Int(1).raw << exponent.raw; }
/// Shifts in zeros.
template <int kBits>
HWY_INLINE Int shiftRight(Int a) {
  return asSigned(hn::ShiftRight<kBits>(asUnsigned(a)));
}

/// `yes` where `bits` has `kBit`, a power of two.
template <int kBit>
HWY_INLINE Int selectByBit(Int bits, Int yes, Int no) {
#if HWY_TARGET == HWY_AVX3
  return select(overlaps(bits, kBit), yes, no);
#else
  return hn::IfNegativeThenElse(shiftLeft<std::countl_zero(unsigned{kBit})>(bits).raw, yes.raw,
                                no.raw);
#endif
}

// Accumulate where a condition holds. AVX-512 masks the operation itself, which Highway 1.0.3
// cannot ask for; elsewhere an AND is cheaper than a blend.
#if HWY_TARGET == HWY_AVX3
HWY_INLINE Int addWhere(Mask condition, Int total, Int value) {
  const __m512i before = total.raw.raw;
  return hn::Vec<IntTag>{_mm512_mask_add_epi32(before, condition.raw.raw, before, value.raw.raw)};
}
HWY_INLINE Int maxUnsignedWhere(Mask condition, Int most, Int value) {
  const __m512i before = most.raw.raw;
  return hn::Vec<IntTag>{_mm512_mask_max_epu32(before, condition.raw.raw, before, value.raw.raw)};
}
#else
HWY_INLINE Int addWhere(Mask condition, Int total, Int value) {
  return total + zeroUnless(condition, value);
}
HWY_INLINE Int maxUnsignedWhere(Mask condition, Int most, Int value) {
  return maxUnsigned(most, zeroUnless(condition, value));
}
#endif

HWY_INLINE Int bitsOf(Real x) { return hn::BitCast(IntTag(), x.raw); }
HWY_INLINE Real fromBits(Int bits) { return hn::BitCast(RealTag(), bits.raw); }
HWY_INLINE Real toReal(Int a) { return hn::ConvertTo(RealTag(), a.raw); }
HWY_INLINE Int roundToInt(Real x) { return hn::NearestInt(x.raw); }

/// 0, 1, 2, ...
HWY_INLINE Int laneNumbers() { return hn::Iota(IntTag(), 0); }

HWY_INLINE std::int32_t sumOfLanes(Int a) { return hn::GetLane(hn::SumOfLanes(IntTag(), a.raw)); }

// Single lanes, for setting up and for reading results.
template <typename Number>
using LaneOf = std::conditional_t<std::same_as<Number, Real>, float, std::int32_t>;

template <typename Number>
HWY_INLINE LaneOf<Number> laneOf(const Number& number, int lane) {
  LaneOf<Number> value{};
  const auto* bytes = reinterpret_cast<const std::byte*>(&number);
  std::memcpy(&value, bytes + sizeof(value) * static_cast<std::size_t>(lane), sizeof(value));
  return value;
}

template <typename Number>
HWY_INLINE void setLane(Number& number, int lane, LaneOf<Number> value) {
  auto* bytes = reinterpret_cast<std::byte*>(&number);
  std::memcpy(bytes + sizeof(value) * static_cast<std::size_t>(lane), &value, sizeof(value));
}

HWY_INLINE bool isSet(Mask mask, int lane) { return laneOf(zeroUnless(mask, Int(1)), lane) != 0; }

HWY_INLINE std::int32_t unionOfLanes(Int a) {
  std::int32_t bits = 0;
  for (int lane = 0; lane < kLanes; ++lane) bits |= laneOf(a, lane);
  return bits;
}

#include "core/numbers/vec.inl"
