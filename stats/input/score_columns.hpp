#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/csv/csv_file.hpp"
#include "stats/input/score_set.hpp"

namespace swarmsmith {

/// What each column of a CSV file of scores is for.
struct ScoreColumns {
  struct Label {
    std::size_t position = 0;
    std::string name;
  };

  std::vector<Label> labels;
  /// One, or in a wide table one for each method.
  std::vector<std::size_t> scores;
  /// What pairs episodes.
  std::optional<std::size_t> episodeKey;
  /// Of a wide table, such as its notes.
  std::vector<std::string> skipped;
};

/// Also has the file find its header.
ScoreColumns findScoreColumns(CsvFile& file, bool isWide, const RoleOf& roleOf);

/// One of the columns that every store has.
bool isStandardLabel(std::string_view name);

}  // namespace swarmsmith
