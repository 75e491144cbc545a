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
inline constexpr int kMostPermutedRows = kLanes >= 8 ? 6 : 2;

HWY_INLINE Int permute(Int row, Int index) {
  // Wider targets ignore an index's upper bits by themselves.
  if constexpr (kLanes < 8) index = index & (kLanes - 1);
  return hn::TableLookupLanes(row.raw, hn::IndicesFromVec(IntTag(), index.raw));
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
    if (window.rows > kMostPermutedRows) {
      return hn::GatherIndex(IntTag(), entries() + window.firstEntry(), max(index, 0).raw);
    }
    const Int* rows = &rows_[window.firstRow];
#if HWY_TARGET == HWY_AVX3
    // Highway 1.0.3 has no lookup in two vectors.
    const auto inTwoRows = [&](int first) HWY_ATTR -> Int {
      return hn::Vec<IntTag>{
          _mm512_permutex2var_epi32(rows[first].raw.raw, index.raw.raw, rows[first + 1].raw.raw)};
    };
    if (window.rows <= 2) return inTwoRows(0);
    if (window.rows <= 4) return select(overlaps(index, 2 * kLanes), inTwoRows(2), inTwoRows(0));
#endif
    Int found = permute(rows[0], index);
#pragma GCC unroll 8
    for (int next = 1; next < kMostPermutedRows; ++next) {
      if (next >= window.rows) break;
      found = select(index > next * kLanes - 1, permute(rows[next], index), found);
    }
    return found;
  }

  [[nodiscard]] HWY_INLINE Real lookupReal(Window window, Int index) const {
    return fromBits(lookup(window, index));
  }

  [[nodiscard]] HWY_INLINE Int gather(Int index) const {
    return hn::GatherIndex(IntTag(), entries(), index.raw);
  }

  HWY_INLINE std::int32_t* entries() { return reinterpret_cast<std::int32_t*>(&rows_[0]); }
  [[nodiscard]] HWY_INLINE const std::int32_t* entries() const {
    return reinterpret_cast<const std::int32_t*>(&rows_[0]);
  }

 private:
  Array<Int> rows_;
};
