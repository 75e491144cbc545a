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
  HWY_INLINE explicit Remaining(Int set) : set_(toReal(set)) {}

  HWY_INLINE explicit operator bool() const { return any(isActive()); }
  [[nodiscard]] HWY_INLINE Mask isActive() const { return bitsOf(set_) > 0; }

  /// For a block that starts at `first`. Below `first` in lanes that have none left.
  [[nodiscard]] HWY_INLINE Int highest(int first) const {
    constexpr int kExponentBias = 127;
    return shiftRight<23>(bitsOf(set_)) + (first - kExponentBias);
  }

  [[nodiscard]] HWY_INLINE Remaining rest() const {
    Remaining rest = *this;
    rest.set_ = set_ - highestPower();
    return rest;
  }

  [[nodiscard]] HWY_INLINE Real highestPower() const {
    constexpr int kExponentBits = 0x7F800000;
    return fromBits(bitsOf(set_) & kExponentBits);
  }

 private:
  Real set_;
};

inline constexpr int kWordBits = 64;

/// Bit i is `test(first + i)`, for a word's worth of indices below `end`.
template <typename Test>
HWY_INLINE std::uint64_t testWord(int first, int end, Test test) {
  std::uint64_t passed = 0;
  for (int index = std::min(end, first + kWordBits) - 1; index >= first; --index) {
    passed = 2 * passed + (test(index) ? 1 : 0);
  }
  return passed;
}

/// Calls `body(i)` for each i below `count` where `test(i)` holds. A mispredicted branch costs as
/// much as a hundred vector operations, so the tests are gathered first, without branching.
template <typename Test, typename Body>
HWY_INLINE void forEachWhere(int count, Test test, Body body) {
  for (int first = 0; first < count; first += kWordBits) {
    for (std::uint64_t passed = testWord(first, count, test); passed != 0; passed &= passed - 1) {
      body(first + std::countr_zero(passed));
    }
  }
}

/// One member of a set for each lane that has any left.
struct Visit {
  int row;
  Mask isActive;
  Int candidate;
};

/// The sets of all rows, worked off in rounds, which mispredict once a round instead of once a row.
class Visits {
 public:
  /// `set` holds candidates `first` and up.
  HWY_INLINE void add(int row, int first, Int set) {
    sets_.append() = {Remaining(set), row, first};
  }

  /// Uses the sets up. Each round takes the highest member left in each.
  template <typename Visitor>
  HWY_INLINE void drain(Visitor visit) {
    const int count = sets_.size();
    for (int first = 0; first < count; first += kWordBits) {
      Set* sets = &sets_[first];
      std::uint64_t busy =
          testWord(0, count - first, [&](int index) HWY_ATTR { return bool{sets[index].left}; });
      while (busy != 0) {
        for (std::uint64_t round = std::exchange(busy, 0); round != 0; round &= round - 1) {
          const int index = std::countr_zero(round);
          Set& set = sets[index];
          const Remaining left = set.left;
          const Remaining rest = left.rest();
          set.left = rest;
          busy |= std::uint64_t{rest ? 1U : 0U} << index;
          visit(Visit{set.row, left.isActive(), left.highest(set.first)});
        }
      }
    }
    sets_.clear();
  }

 private:
  struct Set {
    Remaining left;
    int row;
    int first;
  };

  List<Set> sets_;
};
