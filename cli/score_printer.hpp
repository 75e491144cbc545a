#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "stats/moments.hpp"

namespace swarmsmith::cli {

enum class Format : std::uint8_t { kTable, kCsv, kJson };
inline constexpr std::array<std::string_view, 3> kFormatNames{"table", "csv", "json"};

/// Prints episodes' scores as they come, so that memory does not grow with their number.
class ScorePrinter {
 public:
  using Labels = std::vector<std::pair<std::string, std::string>>;

  /// Only JSON shows the `labels`.
  ScorePrinter(Format format, const Labels& labels);

  void add(std::uint64_t seed, double score);
  void finish() const;

 private:
  Format format_;
  std::uint64_t episodes_ = 0;
  Moments moments_;
};

}  // namespace swarmsmith::cli
