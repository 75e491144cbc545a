#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stats/analysis/findings.hpp"
#include "stats/analysis/scales.hpp"

namespace swarmsmith {

using ColumnNames = std::vector<std::string>;

/// What contestants are compared within.
enum class Blocking : std::uint8_t { kMissions, kRuns, kEpisodes };
inline constexpr std::array<std::string_view, 3> kBlockingNames{"missions", "runs", "episodes"};

/// Scores that can be compared, because they share their budget, models, engines and settings.
struct Slice {
  Fields labels;
  RowNumbers cells;

  /// ` at key=value, ...`, for the end of a note; empty without labels.
  [[nodiscard]] std::string placeText() const {
    return labels.empty() ? "" : " at " + fieldsText(labels);
  }
};

/// A method at its settings.
struct Contestant {
  std::string name;
  RowNumbers cells;
};

/// What is to be analysed, and how. It borrows the scores.
struct Question {
  explicit Question(const ScoreSet& scores)
      : data(&scores), cells(scores.labels.allRows()), scales(scores, Normalisation::kRange) {}

  const ScoreSet* data;
  RowNumbers cells;
  /// Columns whose values are analysed apart besides the usual ones, and usual ones that are not.
  ColumnNames apart;
  ColumnNames pooled;
  /// Otherwise it follows from the scores.
  std::optional<Blocking> blocking;
  Scales scales;
  /// Otherwise they apply only where missions are put together.
  bool alwaysScales = false;

  [[nodiscard]] const Table& labels() const { return data->labels; }
  [[nodiscard]] const Scales& scalesFor(bool hasSeveralMissions) const;

  /// On what the file has that is left out or put together.
  [[nodiscard]] std::vector<std::string> notes() const;

  [[nodiscard]] ColumnNames sliceColumns() const;
  [[nodiscard]] ColumnNames contestantColumns() const;

  /// Fixed controllers have no budget and no design model, so they are in every slice that only
  /// those set apart.
  [[nodiscard]] std::vector<Slice> slicesOf(const RowNumbers& among,
                                            const ColumnNames& columns) const;
  [[nodiscard]] std::vector<Slice> slices() const { return slicesOf(cells, sliceColumns()); }
  /// One for each combination of values.
  [[nodiscard]] std::vector<Slice> groupsOf(RowNumbers among, const ColumnNames& columns) const;
  [[nodiscard]] std::vector<Contestant> contestantsOf(const RowNumbers& among,
                                                      const ColumnNames& columns) const;
  [[nodiscard]] std::vector<Contestant> contestantsOf(const RowNumbers& among) const {
    return contestantsOf(among, contestantColumns());
  }

  /// Keeps the missions that every group by those columns has, and returns the others.
  std::vector<std::string> keepSharedMissions(RowNumbers& among, const ColumnNames& columns) const;

  /// Whether each of its missions has one controller that was not designed, so that the episode is
  /// the unit. Without a column of runs, that is assumed.
  [[nodiscard]] bool isOneController(const RowNumbers& among) const;
};

/// For the only contestant of a slice.
std::string loneNote(const Slice& slice, const Contestant& contestant);
/// Refuses more than can be compared pair by pair.
void checkContestants(std::size_t count);

ColumnNames except(ColumnNames columns, const ColumnNames& others);
/// Says where a score was taken: `model`, `engine` and a model's settings.
bool isWorldColumn(std::string_view column);

}  // namespace swarmsmith
