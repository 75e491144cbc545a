#pragma once

#include "tests/cli/program.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::test {

/// Twelve designs on missions so short that it takes about a second.
inline constexpr const char* kSmallStudy = R"(
missions = [
  { name = "brief-aac", mission = "aac", set = { duration = 15, robots = 8 } },
  { name = "brief-sca", mission = "sca", set = { duration = 15, robots = 8 } },
]
methods = ["cherry-random", "random"]
budgets = [1000]
designs = 3
evaluations = 2
)";

/// The program, beside the file `study.toml`.
class Studies : public Program {
 public:
  Studies() { write("study.toml", kSmallStudy); }

  static Words study(const std::string& store) { return {"study", "study.toml", "--store", store}; }
  [[nodiscard]] std::string table(const std::string& store) const {
    return output({"stats", "table", store, "--format", "csv"});
  }
  /// Of a table without quoted fields.
  [[nodiscard]] std::vector<reference::Record> rows(const std::string& store) const;
  /// Of the study run in one go.
  [[nodiscard]] std::string undisturbedTable() const;
};

/// The distinct values of a column.
std::size_t countValues(const std::vector<reference::Record>& rows, const std::string& column);

}  // namespace swarmsmith::test
