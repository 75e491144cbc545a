// Containers for whole vectors.

/// Items that start as all zeros, indexed by the signed integers that lanes hold. std::vector is
/// compiled outside the target, where g++ cannot construct vector types, so it sees only bytes.
template <typename Item>
class Array {
 public:
  Array() = default;
  explicit Array(int size) : slots_(static_cast<std::size_t>(size)) {}

  HWY_INLINE Item& operator[](int index) { return begin()[index]; }
  HWY_INLINE const Item& operator[](int index) const {
    return reinterpret_cast<const Item*>(slots_.data())[index];
  }
  [[nodiscard]] int size() const { return static_cast<int>(slots_.size()); }
  void growTo(int count) {
    if (count > size()) slots_.resize(static_cast<std::size_t>(count));
  }
  HWY_INLINE Item* begin() { return reinterpret_cast<Item*>(slots_.data()); }
  HWY_INLINE Item* end() { return begin() + size(); }

 private:
  static_assert(std::is_trivially_copyable_v<Item>);
  struct alignas(Item) Slot {
    std::array<std::byte, sizeof(Item)> bytes;
  };

  std::vector<Slot> slots_;
};

/// An `Array` that is filled anew in every tick, and keeps its memory.
template <typename Item>
class List {
 public:
  HWY_INLINE void clear() { size_ = 0; }

  /// The new item holds whatever was there before.
  HWY_INLINE Item& append() {
    if (HWY_UNLIKELY(size_ == capacity_)) grow();
    return items_[size_++];
  }
  /// Does not branch on the condition.
  HWY_INLINE void appendIf(bool condition, const Item& item) {
    const int before = size_;
    append() = item;
    size_ = before + (condition ? 1 : 0);
  }

  HWY_INLINE Item& operator[](int index) { return items_[index]; }
  HWY_INLINE const Item& operator[](int index) const { return items_[index]; }
  [[nodiscard]] HWY_INLINE int size() const { return size_; }
  HWY_INLINE Item* begin() { return items_.begin(); }
  HWY_INLINE Item* end() { return begin() + size_; }
  [[nodiscard]] HWY_INLINE const Item* begin() const { return &items_[0]; }
  [[nodiscard]] HWY_INLINE const Item* end() const { return begin() + size_; }

 private:
  HWY_NOINLINE void grow() { items_.growTo(capacity_ *= 2); }

  int size_ = 0;
  int capacity_ = 4;
  Array<Item> items_{capacity_};
};
