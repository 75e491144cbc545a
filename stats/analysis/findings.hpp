#pragma once

#include <string>
#include <utility>
#include <vector>

#include "stats/estimates.hpp"
#include "stats/table/value.hpp"

namespace swarmsmith {

/// In the order in which they are shown.
using Fields = std::vector<std::pair<std::string, Value>>;

/// Missing if there is no such field.
const Value& fieldOf(const Fields& fields, std::string_view name);
/// Unknown if it is not a number.
double numberOf(const Fields& fields, std::string_view name);
Fields operator+(Fields first, const Fields& second);
/// Those whose names the others lack.
Fields without(Fields fields, const Fields& others);

/// `name`, and the ends of its interval as `PREFIXlow` and `PREFIXhigh`.
Fields estimateFields(const std::string& name, const Estimate& estimate,
                      const std::string& prefix = "ci_");
Value countValue(std::size_t count);
/// `key=value, key=value`.
std::string fieldsText(const Fields& fields);

struct Sheet {
  std::string name;
  std::vector<Fields> rows;
};

/// One result of an analysis.
struct Finding {
  /// What it is about.
  Fields labels;
  Fields facts;
  /// What was compared, on how many blocks, and what was left out.
  std::string sentence;
  std::vector<Sheet> sheets{};
  /// The same for each mission, where missions are too few to conclude anything from.
  std::vector<Finding> perMission{};
};

struct Findings {
  std::vector<Finding> items;
  std::vector<std::string> notes;

  /// Unless it is there already, or there are many.
  void addNote(const std::string& note);
};

/// A table for the facts, and one for each kind of sheet. Each row has its finding's labels.
std::vector<Sheet> sheetsOf(const Findings& findings);
Fields sharedLabels(const Findings& findings);
/// The notes, and then each distinct sentence behind the labels that not all share.
std::vector<std::string> sentencesOf(const Findings& findings);
/// All that any row has, in their order.
std::vector<std::string> headingsOf(const Sheet& sheet);
/// Without the `shared` labels, and the columns that are blank.
std::vector<std::string> shownHeadings(const Sheet& sheet, const Fields& shared);

}  // namespace swarmsmith
