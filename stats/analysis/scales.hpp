#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "stats/input/score_set.hpp"

namespace swarmsmith {

enum class Normalisation : std::uint8_t { kRange, kThesis, kNone };
inline constexpr std::array<std::string_view, 3> kNormalisationNames{"range", "thesis", "none"};

/// What makes missions comparable: one offset and one unit for each, from all its scores.
class Scales {
 public:
  /// None.
  Scales() = default;
  /// The thesis's scale comes from the scores under the `reference` model.
  Scales(const ScoreSet& data, Normalisation kind, const std::string& reference = "");

  /// A mission is given by its code.
  [[nodiscard]] double unitOf(std::uint32_t mission) const;
  [[nodiscard]] double apply(double score, std::uint32_t mission) const;
  [[nodiscard]] bool isNone() const { return kind_ == Normalisation::kNone; }
  [[nodiscard]] std::string_view name() const {
    return isNone() ? "raw" : kNormalisationNames.at(static_cast<std::size_t>(kind_));
  }
  /// For a sentence.
  [[nodiscard]] std::string_view words() const;

 private:
  struct Scale {
    double offset = 0;
    double unit = 1;
    /// Why the mission has none. It matters only if the mission is analysed.
    std::string problem;
  };

  Normalisation kind_ = Normalisation::kNone;
  std::vector<Scale> scales_;
};

}  // namespace swarmsmith
