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

  /// Without a branch. It must be empty if the condition holds.
  HWY_INLINE void refillIf(bool condition, const Remaining& other) {
    set_ = fromBits(bitsOf(set_) | (bitsOf(other.set_) & -static_cast<std::int32_t>(condition)));
  }

 private:
  [[nodiscard]] HWY_INLINE Real highestPower() const {
    constexpr int kExponentBits = 0x7F800000;
    return fromBits(bitsOf(set_) & kExponentBits);
  }

  Real set_;
};

/// Calls `body(i)` for each i below `count` where `test(i)` holds. A mispredicted branch costs as
/// much as a hundred vector operations, so the tests are gathered first, without branching.
template <typename Test, typename Body>
HWY_INLINE void forEachWhere(int count, Test test, Body body) {
  constexpr int kWordBits = 64;
  for (int first = 0; first < count; first += kWordBits) {
    std::uint64_t passed = 0;
    for (int index = std::min(count, first + kWordBits) - 1; index >= first; --index) {
      passed = 2 * passed + (test(index) ? 1 : 0);
    }
    for (; passed != 0; passed &= passed - 1) body(first + std::countr_zero(passed));
  }
}

/// One member of a set for each lane that has any left.
struct Visit {
  int row;
  Mask isActive;
  Int candidate;
};

/// The sets of all rows, worked off in one flat loop, which mispredicts once instead of once a row.
class Visits {
 public:
  /// `set` holds candidates `first` and up.
  HWY_INLINE void add(int row, int first, Int set) {
    sets_.append() = {Remaining(set), row, first, maxOfLanes(countBits(set))};
  }

  /// Uses the sets up, one after another, highest member first.
  template <typename Visitor>
  HWY_INLINE void drain(Visitor visit) {
    const int count = sets_.size();
    order_.growTo(count * kBlock + kLanes);
    const Set* sets = sets_.begin();
    std::int32_t* order = order_.begin();
    int size = 0;
    for (int index = 0; index < count; ++index) {
#pragma GCC unroll 8
      for (int copy = 0; copy < kBlock; copy += kLanes) {
        hn::StoreU(Int(index).raw, IntTag(), order + size + copy);
      }
      size += sets[index].visits;
    }
    Remaining left(0);
    for (int next = 0, last = -1; next < size; last = order[next++]) {
      const Set& set = sets[order[next]];
      left.refillIf(order[next] != last, set.members);
      visit(Visit{set.row, left.isActive(), left.highest(set.first)});
      left = left.rest();
    }
    sets_.clear();
  }

 private:
  struct Set {
    Remaining members;
    int row;
    int first;
    int visits;
  };

  List<Set> sets_;
  Array<std::int32_t> order_;
};
