// Sparse work without scattering. Each lane has a set of candidates (robots or walls) to deal
// with, held as bits. A visit takes one from every lane of a row that has any left.

inline constexpr auto kBlockBits = [] {
  std::array<std::int32_t, kBlock> bits{};
  for (std::size_t index = 0; index < bits.size(); ++index) bits.at(index) = 1 << index;
  return bits;
}();

/// Adds the block's `index`-th candidate to the set, in the lanes where the condition holds.
HWY_INLINE Int includeWhere(Mask condition, Int set, int index) {
  return addWhere(condition, set, kBlockBits[static_cast<std::size_t>(index)]);
}

/// A set within one block, as a float: its exponent names the highest member.
struct Remaining {
  Real set;

  [[nodiscard]] HWY_INLINE Mask isActive() const { return set > 0.0F; }
  /// Below `first`, or negative, in lanes that have none left.
  [[nodiscard]] HWY_INLINE Int highest(int first) const {
    constexpr int kExponentBias = 127;
    return shiftRight<23>(bitsOf(set)) + (first - kExponentBias);
  }
  [[nodiscard]] HWY_INLINE Remaining rest() const {
    constexpr int kExponentBits = 0x7F800000;
    return {set - fromBits(bitsOf(set) & kExponentBits)};
  }
};

struct Visit {
  int row;
  Mask isActive;
  Int candidate;
};

/// The visits of all rows in one flat list, so that the loops over them branch predictably.
class Visits {
 public:
  void clear() { size_ = 0; }

  /// `set` holds candidates `first` and up.
  HWY_INLINE void add(int row, int first, Int set) {
    makeRoom(size_);
    remaining_[size_] = {toReal(set)};
    places_[size_] = {row, first};
    size_ += any(set != 0) ? 1 : 0;
  }

  /// Call after the last `add`: follows each set with what is left of it, until nothing is.
  HWY_INLINE void unroll() {
    int size = size_;
    for (int next = 0; next < size; ++next) {
      makeRoom(size);
      const Remaining rest = remaining_[next].rest();
      remaining_[size] = rest;
      places_[size] = places_[next];
      size += any(rest.isActive()) ? 1 : 0;
    }
    size_ = size;
  }

  [[nodiscard]] HWY_INLINE int size() const { return size_; }
  HWY_INLINE Visit operator[](int index) const {
    const Remaining& remaining = remaining_[index];
    return {places_[index].row, remaining.isActive(), remaining.highest(places_[index].first)};
  }

 private:
  struct Place {
    int row;
    int first;
  };

  HWY_INLINE void makeRoom(int index) {
    if (HWY_UNLIKELY(index >= capacity_)) grow();
  }

  HWY_NOINLINE void grow() {
    capacity_ = 2 * capacity_ + 16;
    remaining_.growTo(capacity_);
    places_.growTo(capacity_);
  }

  Array<Remaining> remaining_;
  Array<Place> places_;
  int capacity_ = 0;
  int size_ = 0;
};
