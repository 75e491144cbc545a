// Two 16-bit numbers in each lane: a packed plane vector or two sensor readings. One instruction
// then subtracts two vectors, and one takes their dot product.

using HalfTag = hn::ScalableTag<std::int16_t>;
using UnsignedHalfTag = hn::ScalableTag<std::uint16_t>;

struct Pair {
  Int bits;
};

HWY_INLINE hn::Vec<HalfTag> halves(Pair a) { return hn::BitCast(HalfTag(), a.bits.raw); }
HWY_INLINE Pair fromHalves(hn::Vec<HalfTag> halves) { return {hn::BitCast(IntTag(), halves)}; }

constexpr std::int32_t pairBits(std::int32_t low, std::int32_t high) {
  return static_cast<std::int32_t>((static_cast<std::uint32_t>(low) & 0xFFFFU) |
                                   static_cast<std::uint32_t>(high) << 16U);
}
HWY_INLINE Pair both(std::int32_t value) { return {pairBits(value, value)}; }

/// The low 16 bits of each.
HWY_INLINE Pair pair(Int low, Int high) {
  return fromHalves(hn::OddEven(halves({shiftLeft<16>(high)}), halves({low})));
}
HWY_INLINE Int low(Pair a) { return hn::ShiftRight<16>(shiftLeft<16>(a.bits).raw); }
HWY_INLINE Int high(Pair a) { return hn::ShiftRight<16>(a.bits.raw); }

/// Added to a float below 2^22, it leaves the nearest integer in the low bits.
inline constexpr float kRoundingBias = 0x1.8p23F;

/// Holds the nearest integer to `scale * x` in its low 16 bits.
HWY_INLINE Int roundToHalf(Real x, Real scale) { return bitsOf(mulAdd(x, scale, kRoundingBias)); }

/// The nearest integer to a product below 2^22.
HWY_INLINE Int roundProduct(Real x, Real scale) {
  return roundToHalf(x, scale) - bitsOf(kRoundingBias);
}

/// Wraps. The difference of two packed points is right whenever the difference itself fits.
HWY_INLINE Pair pack(Vec a, Real scale) {
  return pair(roundToHalf(a.x, scale), roundToHalf(a.y, scale));
}
HWY_INLINE Vec unpack(Pair a) { return vec(toReal(low(a)), toReal(high(a))); }

/// x + 65536 y, so that plain 32-bit additions sum the vectors.
HWY_INLINE Int packForSums(Vec a, Real scale) {
  return roundProduct(a.x, scale) + shiftLeft<16>(roundToHalf(a.y, scale));
}
HWY_INLINE Vec unpackSum(Int sum) { return vec(toReal(low({sum})), toReal(high({sum + 0x8000}))); }

HWY_INLINE Pair operator+(Pair a, Pair b) { return fromHalves(hn::Add(halves(a), halves(b))); }
HWY_INLINE Pair operator-(Pair a, Pair b) { return fromHalves(hn::Sub(halves(a), halves(b))); }
HWY_INLINE Pair min(Pair a, Pair b) { return fromHalves(hn::Min(halves(a), halves(b))); }
HWY_INLINE Pair max(Pair a, Pair b) { return fromHalves(hn::Max(halves(a), halves(b))); }
HWY_INLINE Pair abs(Pair a) { return fromHalves(hn::Abs(halves(a))); }

HWY_INLINE Pair saturatedAdd(Pair a, Pair b) {
  return fromHalves(hn::SaturatedAdd(halves(a), halves(b)));
}

/// max(a - b, 0), with both read as unsigned.
HWY_INLINE Pair excess(Pair a, Pair b) {
  const UnsignedHalfTag tag;
  const auto result = hn::SaturatedSub(hn::BitCast(tag, a.bits.raw), hn::BitCast(tag, b.bits.raw));
  return {hn::BitCast(IntTag(), result)};
}

/// a * fraction / 2^15, rounded.
HWY_INLINE Pair scaled(Pair a, Pair fraction) {
  return fromHalves(hn::MulFixedPoint15(halves(a), halves(fraction)));
}

HWY_INLINE Int dot(Pair a, Pair b) {
  const IntTag tag;
  auto rest = hn::Zero(tag);
  const auto sum = hn::ReorderWidenMulAccumulate(tag, halves(a), halves(b), hn::Zero(tag), rest);
  return hn::RearrangeToOddPlusEven(sum, rest);
}
