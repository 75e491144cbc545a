#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "stats/table/table.hpp"

namespace swarmsmith {

/// Keeps the rows that have one of some values in a column, or none of them.
struct Condition {
  std::string column;
  std::vector<std::string> values;
  bool isNegated = false;
};

/// The column that a user means: a setting may be written with or without its prefix. Null if
/// there is none.
const Column* findColumn(const Table& table, std::string_view key);

/// Each filter is `KEY=VALUE`, `KEY=A,B` or `KEY!=VALUE`, or several of these parted by commas.
/// Naming a key again allows more values. An unknown key or value is an error that names `origin`.
std::vector<Condition> readConditions(const Table& table, std::span<const std::string> filters,
                                      std::string_view origin);

/// The rows that meet all conditions.
RowNumbers rowsWhere(const Table& table, std::span<const Condition> conditions);

}  // namespace swarmsmith
