#pragma once

#include <string>
#include <vector>

#include "stats/analysis/json.hpp"
#include "stats/analysis/question.hpp"

// The report's sections. Each figure is JSON with all its numbers, which `web/` only draws.

namespace swarmsmith {

class StoreFile;

/// It takes only so many figures, to keep the page small and quick whatever the store.
class Section {
 public:
  Section(std::string title, std::string introduction)
      : title_(std::move(title)), introduction_(std::move(introduction)) {}

  /// Ask before making a figure. If there is no room, the section will say that some are left out.
  bool hasRoom();
  void add(const std::string& type, const std::string& title, Json content);
  void addNote(const std::string& text) { add("note", "", {{"text", text}}); }
  /// Its sentences and tables.
  void addFindings(const std::string& heading, const Findings& findings);

  [[nodiscard]] bool isEmpty() const { return items_.empty(); }
  [[nodiscard]] Json json() const;

 private:
  std::string title_;
  std::string introduction_;
  Json items_ = Json::array();
  std::size_t figures_ = 0;
  std::size_t bytes_ = 0;
  bool isCut_ = false;
};

/// Scores that go into one figure.
struct Panel {
  std::string title;
  RowNumbers cells;
  bool poolsMissions = false;
};

/// One for each slice by those columns that has several missions, and then one for each mission in
/// each.
std::vector<Panel> panelsOf(const Question& question, const RowNumbers& cells,
                            const ColumnNames& columns);
/// What a score's axis says.
std::string scoreAxis(const Question& question, const Panel& panel);
/// Values alone for what speaks for itself, and `key=value` for the rest.
std::string titleOf(const Fields& labels);
/// Those that are not the same in all of the question's cells.
ColumnNames varyingAmong(const Question& question, const ColumnNames& columns);

/// For lines of the mean against a column: one for each group of the `series` columns.
Json linesOf(const Question& question, const Panel& panel, const std::string& column,
             const ColumnNames& series);

Section boxPlots(const Question& question);
Section friedmanPlots(const Question& question);
Section crossEvaluation(const Question& question);
Section testTables(const Question& question);

Section budgetCurves(const Question& question);
Section sweepFigures(const Question& question);

/// These are about the designs behind the question's cells.
Section progressCurves(const Question& question, const StoreFile& store);
Section efficiencyBars(const Question& question, const StoreFile& store);
Section moduleBars(const Question& question, const StoreFile& store);
Section bestControllers(const Question& question, const StoreFile& store);

}  // namespace swarmsmith
