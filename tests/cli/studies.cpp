#include "tests/cli/studies.hpp"

#include <set>

namespace swarmsmith::test {

std::vector<reference::Record> Studies::rows(const std::string& store) const {
  write("rows.csv", table(store));
  return reference::readRecords(path("rows.csv"));
}

std::string Studies::undisturbedTable() const {
  output(study("undisturbed.h5") + Words{"--threads", "1"});
  return table("undisturbed.h5");
}

std::size_t countValues(const std::vector<reference::Record>& rows, const std::string& column) {
  std::set<std::string> values;
  for (const reference::Record& row : rows) values.insert(row.text(column));
  return values.size();
}

}  // namespace swarmsmith::test
