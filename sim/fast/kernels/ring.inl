// A ring of eight readings in 16-bit fixed point. Pair i holds sensors i and i + 4.

inline constexpr std::int32_t kFullReading = 1 << 14;
inline constexpr std::size_t kRingPairs = epuck::kRingSensors / 2;

using RingConstants = std::array<std::int32_t, kRingPairs>;

/// One value for each sensor, times `scale`, laid out as the ring is.
constexpr RingConstants ringConstants(std::span<const float> values, float scale) {
  const auto rounded = [&](std::size_t sensor) {
    const float value = values[sensor] * scale;
    return static_cast<std::int32_t>(value < 0 ? value - 0.5F : value + 0.5F);
  };
  RingConstants constants{};
  for (std::size_t index = 0; index < kRingPairs; ++index) {
    constants.at(index) = pairBits(rounded(index), rounded(index + kRingPairs));
  }
  return constants;
}

struct Ring {
  std::array<Pair, kRingPairs> pairs;

  HWY_INLINE void clear() {
#pragma GCC unroll 4
    for (Pair& pair : pairs) pair = both(0);
  }

  HWY_INLINE void addNoiseAndClamp(const NoiseSource& noise, Dice dice, int firstStream) {
#pragma GCC unroll 4
    for (std::size_t index = 0; index < kRingPairs; ++index) {
      const Pair noisy = saturatedAdd(
          pairs[index], noise.drawPair(dice, firstStream + 2 * static_cast<int>(index)));
      pairs[index] = min(max(noisy, both(0)), both(kFullReading));
    }
  }

  /// The sum of each reading along its nominal direction.
  [[nodiscard]] HWY_INLINE Vec sum() const {
    constexpr RingConstants kCos = ringConstants(epuck::kNominalCos, kFullReading);
    constexpr RingConstants kSin = ringConstants(epuck::kNominalSin, kFullReading);
    Int x = 0;
    Int y = 0;
#pragma GCC unroll 4
    for (std::size_t index = 0; index < kRingPairs; ++index) {
      x = x + dot(pairs[index], {kCos[index]});
      y = y + dot(pairs[index], {kSin[index]});
    }
    return (1.0F / kFullReading / kFullReading) * vec(toReal(x), toReal(y));
  }

  [[nodiscard]] HWY_INLINE Mask anyExceeds(float reading) const {
    const Pair largest = max(max(pairs[0], pairs[1]), max(pairs[2], pairs[3]));
    return excess(largest, both(static_cast<std::int32_t>(reading * kFullReading))).bits != 0;
  }

  [[nodiscard]] HWY_INLINE Real reading(std::size_t sensor) const {
    const Pair pair = pairs.at(sensor % kRingPairs);
    return toReal(sensor < kRingPairs ? low(pair) : high(pair)) * (1.0F / kFullReading);
  }
};
