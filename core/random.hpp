#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>

namespace swarmsmith {

/// SplitMix64's finaliser: a bijection in which every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

inline constexpr std::uint64_t kGoldenGamma = 0x9E3779B97F4A7C15U;

/// The seed of the `index`-th stream that branches off `seed`.
constexpr std::uint64_t branchSeed(std::uint64_t seed, std::uint64_t index) {
  return scramble(scramble(seed + kGoldenGamma) + (index + 1) * kGoldenGamma);
}

/// A SplitMix64 stream. The distributions are our own because those of <random> differ between
/// standard libraries, and a seed must mean the same everywhere.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t bits() { return scramble(state_ += kGoldenGamma); }

  /// In [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }

  /// In 0..count-1.
  std::size_t below(std::size_t count) { return bits() % count; }

  bool happens(double chance) { return uniform() < chance; }

  template <typename Items>
  constexpr auto& pick(Items& items) {
    return items[below(std::size(items))];
  }

  /// Mean 0, standard deviation 1.
  double normal();

  /// An index, with probability proportional to its weight.
  std::size_t weighted(std::span<const double> weights);

  template <typename T>
  void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace swarmsmith
