#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The mission generator MG1 of Ligot, Cotorruelo, Garone and Birattari (2022).

namespace swarmsmith::mg1 {

enum class MissionClass : std::uint8_t { kForaging, kHoming, kAggregation };
inline constexpr std::array<std::string_view, 3> kClassNames{"foraging", "homing", "aggregation"};

struct GeneratedMission {
  /// Holds the seed, the index and the class.
  std::string name;
  /// A mission file.
  std::string text;
};

/// Fixing the class to the one that would have been drawn gives the same mission.
GeneratedMission generate(std::uint64_t seed, std::uint64_t index,
                          std::optional<MissionClass> fixedClass = std::nullopt);

}  // namespace swarmsmith::mg1
