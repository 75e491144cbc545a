#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "stats/table/table.hpp"

namespace swarmsmith {

class StoreFile;

enum class ColumnRole : std::uint8_t {
  /// Of a mission, model or controller: its values are analysed apart.
  kSetting,
  /// Each of its values makes another contestant.
  kMethodSetting,
  kOther
};
using RoleOf = std::function<ColumnRole(std::string_view column)>;

/// Scores with their labels, from a store or a CSV file. Scores that share a row of labels are a
/// cell.
struct ScoreSet {
  /// It always has `mission` and `method`.
  Table labels;
  /// Where each cell's scores start, and then their end.
  std::vector<std::size_t> starts{0};
  std::vector<double> scores;
  /// The same for episodes that can be paired, such as their seed. Empty if the file has none.
  std::vector<std::uint64_t> episodeKeys;
  std::vector<std::string> settings;
  std::vector<std::string> methodSettings;
  /// Columns of a CSV file that play no part, unless they are asked for.
  std::vector<std::string> unusedColumns;
  /// Those of a wide table that are no methods.
  std::vector<std::string> skippedColumns;
  std::size_t missingScores = 0;

  [[nodiscard]] std::span<const double> scoresOf(std::size_t cell) const {
    return std::span(scores).subspan(starts[cell], starts[cell + 1] - starts[cell]);
  }
  /// False if the column has no known role.
  bool addSetting(const std::string& column, const RoleOf& roleOf);
  /// Clears `design_mission` where it is the mission itself, which says nothing.
  void dropOwnDesignMissions();
};

ScoreSet scoresOfStore(const StoreFile& store, const RoleOf& roleOf);

}  // namespace swarmsmith
