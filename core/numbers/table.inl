// Tables in which every lane looks up an entry of its own.

/// The rows of a table that hold all the entries which some vector of lanes can ask for.
struct Window {
  int firstRow = 0;
  int rows = 1;

  static Window covering(int firstEntry, int endEntry) {
    const int first = firstEntry / kLanes;
    return {first, std::max(1, rowsFor(endEntry) - first)};
  }
  [[nodiscard]] int firstEntry() const { return firstRow * kLanes; }
};

/// Up to this many rows, permuting each and blending is faster than a gather.
inline constexpr int kMostPermutedRows = kLanes >= 8 ? 5 : 2;

HWY_INLINE Int permute(Int row, Int index) {
  // Wider targets ignore an index's upper bits by themselves.
  if constexpr (kLanes < 8) index = index & (kLanes - 1);
  return hn::TableLookupLanes(row.raw, hn::IndicesFromVec(IntTag(), index.raw));
}

HWY_INLINE Int gatherFrom(const Int* rows, Int index) {
  return hn::GatherIndex(IntTag(), reinterpret_cast<const std::int32_t*>(rows), index.raw);
}

/// The entries of a few rows. Only the low bits of `index` count.
template <int kRows>
HWY_INLINE Int permuteRows(const Int* rows, Int index) {
#if HWY_TARGET == HWY_AVX3
  // Highway 1.0.3 has no lookup in two vectors.
  if constexpr (kRows == 2) {
    return hn::Vec<IntTag>{
        _mm512_permutex2var_epi32(rows[0].raw.raw, index.raw.raw, rows[1].raw.raw)};
  }
#endif
  if constexpr (kRows == 1) {
    return permute(rows[0], index);
  } else {
    constexpr auto kLower = static_cast<int>(std::bit_ceil(unsigned{kRows}) / 2);
    return selectByBit<kLower * kLanes>(index, permuteRows<kRows - kLower>(rows + kLower, index),
                                        permuteRows<kLower>(rows, index));
  }
}

/// Calls `use(lookup)`, where `lookup(rows, index)` reads from a window of that many rows. A loop
/// inside `use` so branches on the size only once.
template <typename Use>
HWY_INLINE void withLookup(int windowRows, Use use) {
  // Sized for one swarm of 20, and for the two that can share a row.
  constexpr int kFew = std::min(rowsFor(20), kMostPermutedRows);
  constexpr int kMore = std::min(2 * kFew, kMostPermutedRows);
  if (windowRows <= kFew) {
    use([](const Int* rows, Int index) HWY_ATTR { return permuteRows<kFew>(rows, index); });
  } else if (windowRows <= kMore) {
    use([](const Int* rows, Int index) HWY_ATTR { return permuteRows<kMore>(rows, index); });
  } else {
    use([](const Int* rows, Int index) HWY_ATTR { return gatherFrom(rows, max(index, 0)); });
  }
}

/// 32-bit entries, stored as whole rows.
class Table {
 public:
  Table() = default;
  explicit Table(int entries) { growTo(entries); }

  /// New entries are 0. Spare rows let a small window hang over the end.
  void growTo(int entries) { rows_.growTo(rowsFor(entries) + kMostPermutedRows); }

  HWY_INLINE Int& row(int index) { return rows_[index]; }
  [[nodiscard]] HWY_INLINE const Int& row(int index) const { return rows_[index]; }

  void set(int entry, std::int32_t value) {
    growTo(entry + 1);
    setLane(rows_[entry / kLanes], entry % kLanes, value);
  }
  void set(int entry, float value) { set(entry, std::bit_cast<std::int32_t>(value)); }

  [[nodiscard]] HWY_INLINE Int broadcast(int entry) const {
    float bits = 0;  // As a float, it goes from memory straight to the vector unit.
    std::memcpy(&bits, entries() + entry, sizeof(bits));
    return bitsOf(bits);
  }

  /// `index` counts from the window's first entry. A negative one gives an arbitrary entry.
  [[nodiscard]] HWY_INLINE Int lookup(Window window, Int index) const {
    static_assert(kMostPermutedRows <= 5);
    const Int* rows = &rows_[window.firstRow];
    if (window.rows == 1) return permuteRows<1>(rows, index);
    if (window.rows > kMostPermutedRows) return gatherFrom(rows, max(index, 0));
    if (window.rows == 2) return permuteRows<2>(rows, index);
    if (window.rows == 3) return permuteRows<3>(rows, index);
    return window.rows == 4 ? permuteRows<4>(rows, index) : permuteRows<5>(rows, index);
  }

  [[nodiscard]] HWY_INLINE Real lookupReal(Window window, Int index) const {
    return fromBits(lookup(window, index));
  }

  [[nodiscard]] HWY_INLINE Int gather(Int index) const { return gatherFrom(&rows_[0], index); }

  HWY_INLINE std::int32_t* entries() { return reinterpret_cast<std::int32_t*>(&rows_[0]); }
  [[nodiscard]] HWY_INLINE const std::int32_t* entries() const {
    return reinterpret_cast<const std::int32_t*>(&rows_[0]);
  }

 private:
  Array<Int> rows_;
};
