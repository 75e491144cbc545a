#include "stats/table/table.hpp"

#include <algorithm>
#include <numeric>

namespace swarmsmith {

void ColumnBuilder::add(const Value& value) {
  const auto next = static_cast<std::uint32_t>(codeOf_.size());
  codes_.push_back(codeOf_.try_emplace(value, next).first->second);
}

Column ColumnBuilder::build(std::string name) && {
  Column column{std::move(name), {}, std::move(codes_)};
  column.levels.reserve(codeOf_.size());
  for (const auto& [value, code] : codeOf_) column.levels.push_back(value);
  std::ranges::sort(column.levels);
  std::vector<std::uint32_t> sortedCode(codeOf_.size());
  std::uint32_t next = 0;
  for (const Value& level : column.levels) sortedCode[codeOf_.at(level)] = next++;
  for (std::uint32_t& code : column.codes) code = sortedCode[code];
  return column;
}

const Column* Table::find(std::string_view name) const {
  const auto found = std::ranges::find(columns, name, &Column::name);
  return found == columns.end() ? nullptr : &*found;
}

const Value& Table::value(std::string_view column, std::size_t row) const {
  static const Value kMissing;
  const Column* found = find(column);
  return found == nullptr ? kMissing : (*found)[row];
}

Row Table::row(std::size_t number) const {
  Row fields;
  for (const Column& column : columns) {
    if (column[number] != Value()) fields.emplace(column.name, column[number]);
  }
  return fields;
}

RowNumbers Table::allRows() const {
  RowNumbers rows(size());
  std::iota(rows.begin(), rows.end(), 0U);
  return rows;
}

void Table::sort(RowNumbers& rows, std::span<const std::string> byColumns) const {
  // A counting sort for each column, the last one first.
  RowNumbers sorted(rows.size());
  for (std::size_t left = byColumns.size(); left > 0; --left) {
    const Column* column = find(byColumns[left - 1]);
    if (column == nullptr || column->levels.size() < 2) continue;
    std::vector<std::uint32_t> starts(column->levels.size() + 1);
    for (const std::uint32_t row : rows) ++starts[column->codes[row] + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const std::uint32_t row : rows) sorted[starts[column->codes[row]]++] = row;
    rows.swap(sorted);
  }
}

std::vector<std::string> Table::varying(const RowNumbers& rows,
                                        std::span<const std::string> among) const {
  std::vector<std::string> names;
  for (const std::string& name : among) {
    const Column* column = find(name);
    const auto differs = [&](auto row) { return column->codes[row] != column->codes[rows[0]]; };
    if (column != nullptr && std::ranges::any_of(rows, differs)) names.push_back(name);
  }
  return names;
}

}  // namespace swarmsmith
