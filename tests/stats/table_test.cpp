#include <doctest/doctest.h>

#include "stats/table/escape.hpp"
#include "stats/table/filter.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

Table tableOf(const std::vector<Row>& rows) {
  Table table;
  for (const auto& [name, values] : columnsOf(rows)) {
    ColumnBuilder builder;
    for (std::size_t row = 0; row < rows.size(); ++row) builder.add(valueAt(values, row));
    table.columns.push_back(std::move(builder).build(name));
  }
  return table;
}

}  // namespace

TEST_CASE("rows are sorted by value and filtered as users write it") {
  const Table table = tableOf({{{"method", "b"}, {"model.light", 10.0}},
                               {{"method", "a,b=c"}, {"model.light", 9.0}},
                               {{"method", "b"}, {"model.light", 0.5}},
                               {{"method", "c"}}});
  RowNumbers rows = table.allRows();
  table.sort(rows, std::vector<std::string>{"method", "absent", "model.light"});
  CHECK(rows == RowNumbers{1, 2, 0, 3});

  const auto where = [&](const std::vector<std::string>& filters) {
    return rowsWhere(table, readConditions(table, filters, "--where"));
  };
  CHECK(where({"method=b"}) == RowNumbers{0, 2});
  CHECK(where({"method=c, b"}) == where({"method=b", "method=c"}));
  CHECK(where({"method=a,b=c"}) == RowNumbers{1});
  CHECK(where({"method=b,light=5e-1"}) == RowNumbers{2});
  CHECK(where({"method != b"}) == RowNumbers{1, 3});
  CHECK(where({"light="}) == RowNumbers{3});
  checkMentions(refusalOf([&] { return where({"light=3"}); }), "allowed: 0.5, 9, 10");
  checkMentions(refusalOf([&] { return where({"methd=b"}); }), R"(did you mean "method"?)");
}

TEST_CASE("users' text stays text") {
  CHECK(csvField("=cmd|' /C calc'!A0") == "'=cmd|' /C calc'!A0");
  CHECK(csvField("-0.5") == "-0.5");
  CHECK(csvField("@a,\"b\"") == R"("'@a,""b""")");
  CHECK(latexText(R"(\a_b & 5% {$#})") == R"(\textbackslash{}a\_b \& 5\% \{\$\#\})");
  CHECK(terminalText("a\033[2J") == R"("a\x1b[2J")");
}

}  // namespace swarmsmith::test
