// Sparse work without scattering. Each lane has a set of candidates (robots or walls) to deal with,
// held as bits. A loop takes one from every lane that has any left, until none has.

inline constexpr auto kBlockBits = [] {
  std::array<std::int32_t, kBlock> bits{};
  for (std::size_t index = 0; index < bits.size(); ++index) bits.at(index) = 1 << index;
  return bits;
}();

/// Adds the block's `index`-th candidate to the set, in the lanes where the condition holds.
HWY_INLINE Int includeWhere(Mask condition, Int set, int index) {
  return addWhere(condition, set, kBlockBits[static_cast<std::size_t>(index)]);
}

/// What is left of a block's set. It is kept as a float, whose exponent names the highest member.
class Remaining {
 public:
  HWY_INLINE Remaining() : set_(0.0F) {}
  HWY_INLINE explicit Remaining(Int set) : set_(toReal(set)) {}

  HWY_INLINE explicit operator bool() const { return any(isActive()); }
  [[nodiscard]] HWY_INLINE Mask isActive() const { return bitsOf(set_) > 0; }

  /// For a block that starts at `first`. Below `first` in lanes that have none left.
  [[nodiscard]] HWY_INLINE Int highest(int first) const {
    constexpr int kExponentBias = 127;
    return shiftRight<23>(bitsOf(set_)) + (first - kExponentBias);
  }
  [[nodiscard]] HWY_INLINE Int highestBit() const { return roundToInt(highestPower()); }

  [[nodiscard]] HWY_INLINE Remaining rest() const {
    Remaining rest = *this;
    rest.set_ = set_ - highestPower();
    return rest;
  }

  HWY_INLINE void takeHighestOf(const Remaining& other, Mask condition) {
    set_ = set_ + zeroUnless(condition, other.highestPower());
  }

 private:
  [[nodiscard]] HWY_INLINE Real highestPower() const {
    constexpr int kExponentBits = 0x7F800000;
    return fromBits(bitsOf(set_) & kExponentBits);
  }

  Real set_;
};
