#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "stats/table/value.hpp"

namespace swarmsmith {

/// A column that holds each distinct value once, like a factor in R.
struct Column {
  std::string name;
  /// Ascending, so that codes compare as their values do. A missing value comes first.
  std::vector<Value> levels;
  std::vector<std::uint32_t> codes;

  const Value& operator[](std::size_t row) const { return levels[codes[row]]; }
  /// Whether it has one value only, which some rows lack.
  [[nodiscard]] bool isFlag() const { return levels.size() == 2 && levels[0] == Value(); }
};

class ColumnBuilder {
 public:
  void add(const Value& value);
  /// Quicker where a text often repeats the one before. An empty one is missing.
  void addText(const std::string& text);
  [[nodiscard]] Column build(std::string name) &&;

 private:
  std::unordered_map<Value, std::uint32_t> codeOf_;
  std::vector<std::uint32_t> codes_;
  const Value* last_ = nullptr;
};

/// With each value replaced by what `change` makes of it.
Column mapped(const Column& column, const std::function<Value(const Value&)>& change);

using RowNumbers = std::vector<std::uint32_t>;

struct Table {
  std::vector<Column> columns;

  [[nodiscard]] std::size_t size() const {
    return columns.empty() ? 0 : columns.front().codes.size();
  }
  /// Null if there is none.
  [[nodiscard]] const Column* find(std::string_view name) const;
  /// For a column that must be there.
  [[nodiscard]] const Column& at(std::string_view name) const;
  /// Missing if there is no such column.
  [[nodiscard]] const Value& value(std::string_view column, std::size_t row) const;
  [[nodiscard]] std::string text(std::string_view column, std::size_t row) const {
    return toText(value(column, row));
  }
  /// Without its missing fields.
  [[nodiscard]] Row row(std::size_t number) const;

  [[nodiscard]] RowNumbers allRows() const;
  /// Stable. Columns that the table lacks are skipped.
  void sort(RowNumbers& rows, std::span<const std::string> byColumns) const;
  /// Calls `visit` on each set of rows that are alike in those columns, in their order.
  void forEachGroup(RowNumbers rows, const std::vector<std::string>& byColumns,
                    const std::function<void(std::span<const std::uint32_t>)>& visit) const;
  [[nodiscard]] std::size_t countGroups(RowNumbers rows,
                                        const std::vector<std::string>& byColumns) const;
  /// Those of the columns in which the rows are not all alike.
  [[nodiscard]] std::vector<std::string> varying(const RowNumbers& rows,
                                                 std::span<const std::string> among) const;
};

}  // namespace swarmsmith
