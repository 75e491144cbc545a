// Counter-based random numbers. A draw is a function of the robot's key, the tick and its purpose,
// so it is the same whichever other draws are made or skipped.

/// Candidates are handled in blocks of this many, so that a float holds a set of them exactly.
inline constexpr int kBlock = 24;

// Where each purpose's streams start.
inline constexpr int kWheelStreams = 0;
inline constexpr int kProximityStreams = kWheelStreams + 2;
inline constexpr int kLightStreams = kProximityStreams + epuck::kRingSensors;
inline constexpr int kGroundStreams = kLightStreams + epuck::kRingSensors;
inline constexpr int kPilotStreams = kGroundStreams + epuck::kGroundSensors;
inline constexpr int kMessageNoiseStreams = kPilotStreams + 2;
inline constexpr int kMessageLossStreams = kMessageNoiseStreams + 2;
/// One for each node of a tree, or each ground input of a network.
inline constexpr int kNodeStreams = kMessageLossStreams + kBlock;
inline constexpr int kStreams = kNodeStreams + limits::kTreeNodes;

inline constexpr auto kStreamMultipliers = [] {
  std::array<std::int32_t, kStreams> multipliers{};
  Random random(1);
  for (std::int32_t& multiplier : multipliers) {
    multiplier = static_cast<std::int32_t>(random.bits() | 1U);
  }
  return multipliers;
}();

inline constexpr int kFractionBits = 22;
inline constexpr auto kGolden32 = static_cast<std::int32_t>(0x9E3779B9U);

/// How many of a draw's values are below `chance`.
inline int stepsBelow(float chance) {
  return static_cast<int>(std::ceil(std::min(chance, 1.0F) * (1 << kFractionBits)));
}

struct RobotKey {
  Int first;
  Int second;
};

/// One tick's randomness: a strong hash, from which each stream takes a single multiplication.
struct Dice {
  Int hash;

  // A xorshift-multiply hash with the constants from Wellons's hash prospector.
  HWY_INLINE static Dice roll(const RobotKey& key, Int counter) {
    Int bits = key.first + counter * kGolden32;
    bits = (bits ^ shiftRight<16>(bits)) * 0x21F0AAAD;
    bits = (bits ^ shiftRight<15>(bits) ^ key.second) * 0x735A2D97;
    return {bits ^ shiftRight<15>(bits)};
  }

  /// Further dice, for when a tick needs more streams.
  [[nodiscard]] HWY_INLINE Dice branch(Int index) const { return roll({hash, kGolden32}, index); }

  /// Uniform. Only its upper bits are independent of other streams.
  [[nodiscard]] HWY_INLINE Int upper(int stream) const {
    return hash * kStreamMultipliers[static_cast<std::size_t>(stream)];
  }

  /// 32 good bits.
  [[nodiscard]] HWY_INLINE Int bits(int stream) const {
    const Int product = upper(stream);
    return product ^ shiftRight<16>(product);
  }

  /// `fraction`, as a whole number of its steps.
  [[nodiscard]] HWY_INLINE Int steps(int stream) const {
    return shiftRight<32 - kFractionBits>(upper(stream));
  }

  /// In [0, 1).
  [[nodiscard]] HWY_INLINE Real fraction(int stream) const {
    return toReal(steps(stream)) * (1.0F / (1 << kFractionBits));
  }

  /// The sum of four bytes, stretched by a cubic to a normal's variance and kurtosis.
  [[nodiscard]] HWY_INLINE Real normal(int stream) const {
    const Int bytes = bits(stream);
    const Pair sums{(bytes & 0x00FF00FF) + (shiftRight<8>(bytes) & 0x00FF00FF)};
    const Real sum = toReal(dot(sums, both(1))) - 510.0F;
    return sum * polynomial(sum * sum, 0.00642104061F, 5.77395428e-09F);
  }
};

/// Draws from one `Noise` of the model, times `scale`.
class NoiseSource {
 public:
  explicit NoiseSource(const Noise& noise, double scale = 1)
      : level_(static_cast<float>(noise.level * scale)),
        wholeLevel_(static_cast<std::int32_t>(std::lround(level_))),
        isGaussian_(noise.distribution == Distribution::kGaussian) {}

  [[nodiscard]] bool isSilent() const { return level_ == 0; }

  [[nodiscard]] HWY_INLINE Real draw(Dice dice, int stream) const {
    if (isGaussian_) return dice.normal(stream) * level_;
    return toReal(dice.upper(stream)) * (level_ * 0x1p-31F);
  }

  /// Two whole-numbered draws, which take two streams.
  [[nodiscard]] HWY_INLINE Pair drawPair(Dice dice, int stream) const {
    if (!isGaussian_) return scaled({dice.upper(stream)}, both(wholeLevel_));
    constexpr float kLargest = INT16_MAX;
    return pack(vec(clamp(draw(dice, stream), -kLargest, kLargest),
                    clamp(draw(dice, stream + 1), -kLargest, kLargest)),
                1.0F);
  }

 private:
  float level_;
  std::int32_t wholeLevel_;
  bool isGaussian_;
};
