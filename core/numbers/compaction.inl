// Gathers the chosen lanes of many vectors into few full ones.

/// For each choice of lanes, their numbers in order. Highway 1.0.3 has the same table, but g++
/// rebuilds it on the stack at every call.
inline constexpr auto kChosenLanes = [] {
  constexpr std::size_t kWidth = std::min(kLanes, 8);
  std::array<std::array<std::uint8_t, kWidth>, 1U << kWidth> table{};
  for (std::size_t choice = 0; choice < table.size(); ++choice) {
    std::size_t next = 0;
    for (std::uint8_t lane = 0; lane < kWidth; ++lane) {
      if ((choice >> lane & 1U) != 0) table.at(choice).at(next++) = lane;
    }
  }
  return table;
}();

class Choice {
 public:
#if HWY_TARGET == HWY_AVX3
  HWY_INLINE explicit Choice(Mask lanes)
      : lanes_(lanes), count_(static_cast<int>(hn::CountTrue(IntTag(), lanes.raw))) {}

  [[nodiscard]] HWY_INLINE Int movedToFront(Int values) const {
    return hn::Compress(values.raw, lanes_.raw);
  }
#else
  HWY_INLINE explicit Choice(Mask lanes) {
    const std::uint64_t bits = bitsOf(lanes);
    const hn::Rebind<std::uint8_t, IntTag> bytes;
    lanes_ = hn::PromoteTo(IntTag(), hn::LoadU(bytes, kChosenLanes[bits].data()));
    count_ = std::popcount(bits);
  }

  [[nodiscard]] HWY_INLINE Int movedToFront(Int values) const { return permute(values, lanes_); }
#endif

  [[nodiscard]] HWY_INLINE int count() const { return count_; }

 private:
  std::conditional_t<HWY_TARGET == HWY_AVX3, Mask, Int> lanes_;
  int count_;
};

/// Records of `kFields` numbers, stored field by field so that a row holds `kLanes` records.
template <std::size_t kFields>
class Records {
 public:
  using Row = std::array<Int, kFields>;

  Records() { grow(); }

  HWY_INLINE void clear() { size_ = 0; }

  HWY_INLINE void append(Mask lanes, const Row& row) {
    if (HWY_UNLIKELY(size_ + kLanes > capacity_)) grow();
    const Choice choice(lanes);
    const int start = size_;
    size_ = start + choice.count();
#pragma GCC unroll 8
    for (std::size_t field = 0; field < kFields; ++field) {
      hn::StoreU(choice.movedToFront(row[field]).raw, IntTag(), fields_[field].entries() + start);
    }
  }

  [[nodiscard]] HWY_INLINE int size() const { return size_; }
  [[nodiscard]] HWY_INLINE Mask isFilled(int row) const {
    return laneNumbers() < size_ - row * kLanes;
  }
  HWY_INLINE Table& field(std::size_t field) { return fields_[field]; }
  [[nodiscard]] HWY_INLINE const Table& field(std::size_t field) const { return fields_[field]; }

 private:
  HWY_NOINLINE void grow() {
    capacity_ = 2 * capacity_ + kLanes;
    for (Table& table : fields_) table.growTo(capacity_);
  }

  std::array<Table, kFields> fields_;
  int size_ = 0;
  int capacity_ = 0;
};
