#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "stats/analysis/comparisons.hpp"
#include "stats/analysis/summary.hpp"
#include "stats/input/score_csv.hpp"

namespace swarmsmith::test {

inline ScoreSet csvScores(const std::string& csv, const CsvLayout& layout = {}) {
  return readScoreCsv(csv, "scores.csv", layout, [](std::string_view column) {
    if (column == "samples") return ColumnRole::kMethodSetting;
    return column == "robots" ? ColumnRole::kSetting : ColumnRole::kOther;
  });
}

/// One mission, with the methods a, b, ... and a run for each of their scores.
inline std::string csvOfMethods(const std::vector<std::vector<double>>& methods) {
  std::string csv = "mission,method,run,score\n";
  char name = 'a';
  for (const std::vector<double>& scores : methods) {
    for (std::size_t run = 0; run < scores.size(); ++run)
      csv += fmt::format("m,{},{},{}\n", name, run, scores[run]);
    ++name;
  }
  return csv;
}

}  // namespace swarmsmith::test
