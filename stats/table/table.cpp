#include "stats/table/table.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

/// The codes are positions in `values`, which may repeat and be in any order.
Column columnOf(std::string name, std::vector<Value> values, std::vector<std::uint32_t> codes) {
  std::vector<std::uint32_t> order(values.size());
  std::iota(order.begin(), order.end(), 0U);
  // A merge sort is quick on the long ascending runs that files have.
  std::ranges::stable_sort(order, [&](auto a, auto b) { return values[a] < values[b]; });
  Column column{std::move(name), {}, std::move(codes)};
  std::vector<std::uint32_t> newCode(values.size());
  for (const std::uint32_t code : order) {
    if (column.levels.empty() || column.levels.back() != values[code])
      column.levels.push_back(std::move(values[code]));
    newCode[code] = static_cast<std::uint32_t>(column.levels.size() - 1);
  }
  for (std::uint32_t& code : column.codes) code = newCode[code];
  return column;
}

}  // namespace

void ColumnBuilder::add(const Value& value) {
  const auto next = static_cast<std::uint32_t>(codeOf_.size());
  const auto entry = codeOf_.try_emplace(value, next).first;
  codes_.push_back(entry->second);
  last_ = &entry->first;
}

void ColumnBuilder::addText(const std::string& text) {
  const auto* last = std::get_if<std::string>(last_);
  if (last != nullptr && *last == text) {
    codes_.push_back(codes_.back());
  } else {
    add(text.empty() ? Value() : text);
  }
}

Column ColumnBuilder::build(std::string name) && {
  std::vector<Value> values(codeOf_.size());
  for (const auto& [value, code] : codeOf_) values[code] = value;
  return columnOf(std::move(name), std::move(values), std::move(codes_));
}

Column mapped(const Column& column, const std::function<Value(const Value&)>& change) {
  std::vector<Value> values(column.levels.size());
  std::ranges::transform(column.levels, values.begin(), change);
  return columnOf(column.name, std::move(values), column.codes);
}

const Column& Table::at(std::string_view name) const {
  const Column* column = find(name);
  if (column == nullptr) throw InputError("the column {} is missing", inQuotes(name));
  return *column;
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
  // By each column in turn, the last one first, and by counting unless the rows are few.
  RowNumbers sorted(rows.size());
  for (std::size_t left = byColumns.size(); left > 0; --left) {
    const Column* column = find(byColumns[left - 1]);
    if (column == nullptr || column->levels.size() < 2) continue;
    const auto codeOf = [&](std::uint32_t row) { return column->codes[row]; };
    if (std::ranges::is_sorted(rows, {}, codeOf)) continue;
    if (rows.size() < column->levels.size() / 8) {
      std::ranges::stable_sort(rows, {}, codeOf);
      continue;
    }
    std::vector<std::uint32_t> starts(column->levels.size() + 1);
    for (const std::uint32_t row : rows) ++starts[column->codes[row] + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const std::uint32_t row : rows) sorted[starts[column->codes[row]]++] = row;
    rows.swap(sorted);
  }
}

void Table::forEachGroup(RowNumbers rows, const std::vector<std::string>& byColumns,
                         const std::function<void(std::span<const std::uint32_t>)>& visit) const {
  sort(rows, byColumns);
  std::vector<const Column*> keys;
  for (const std::string& name : byColumns) {
    if (const Column* column = find(name); column != nullptr && column->levels.size() > 1)
      keys.push_back(column);
  }
  for (auto first = rows.begin(); first != rows.end();) {
    const auto end = std::find_if(first, rows.end(), [&](std::uint32_t row) {
      return std::ranges::any_of(
          keys, [&](const Column* key) { return key->codes[row] != key->codes[*first]; });
    });
    visit({std::exchange(first, end), end});
  }
}

std::size_t Table::countGroups(RowNumbers rows, const std::vector<std::string>& byColumns) const {
  std::size_t count = 0;
  forEachGroup(std::move(rows), byColumns, [&](auto /*group*/) { ++count; });
  return count;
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
