#pragma once

#include <optional>
#include <string>

#include "stats/input/score_set.hpp"

namespace swarmsmith {

struct CsvLayout {
  /// A column for each method, in place of `method` and `score`.
  bool isWide = false;
  /// Found from the numbers, unless given.
  std::optional<char> decimalMark = std::nullopt;
};

/// `origin` names the text in messages, and its stem stands in for a missing mission or method.
ScoreSet readScoreCsv(std::string text, const std::string& origin, const CsvLayout& layout,
                      const RoleOf& roleOf);

}  // namespace swarmsmith
