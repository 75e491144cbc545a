#include "stats/table/filter.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

/// Numbers match however they are written.
std::vector<bool> levelsAmong(const Column& column, std::span<const std::string> values) {
  std::vector<bool> isAmong(column.levels.size());
  for (const std::string& value : values) {
    const std::string asNumber = toText(valueOf(value));
    for (std::size_t level = 0; level < isAmong.size(); ++level) {
      const std::string text = toText(column.levels[level]);
      const bool isText = std::holds_alternative<std::string>(column.levels[level]);
      if (text == (isText ? value : asNumber)) isAmong[level] = true;
    }
  }
  return isAmong;
}

bool hasLevel(const Column& column, const std::string& value) {
  return std::ranges::count(levelsAmong(column, {&value, 1}), true) > 0;
}

void checkValue(const Column& column, const std::string& value, std::string_view origin) {
  if (hasLevel(column, value)) return;
  std::vector<std::string> texts;
  for (const Value& level : column.levels) {
    if (level != Value()) texts.push_back(toText(level));
  }
  throw InputError("{}: no row has the {} {}; {}", origin, column.name, inQuotes(value),
                   suggest(value, std::vector<std::string_view>(texts.begin(), texts.end())));
}

/// Reads `KEY=` or `KEY!=` off the front of the text.
Condition readKey(const Table& table, std::string_view& text, std::string_view origin) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos)
    throw InputError("{}: found {}, expected KEY=VALUE", origin, inQuotes(text));
  const bool isNegated = text.substr(0, equals).ends_with('!');
  const std::string_view key = trimmed(text.substr(0, isNegated ? equals - 1 : equals));
  const Column* column = findColumn(table, key);
  if (column == nullptr) {
    throw InputError("{}: unknown key {}; {}", origin, inQuotes(key),
                     suggest(key, namesOf(table.columns)));
  }
  text.remove_prefix(equals + 1);
  return {column->name, {}, isNegated};
}

void readFilter(const Table& table, std::string_view text, std::string_view origin,
                std::vector<Condition>& conditions) {
  Condition key = readKey(table, text, origin);
  // A name may hold commas and equals signs itself.
  const bool isOneValue = hasLevel(*table.find(key.column), std::string(text));
  for (std::string_view piece : isOneValue ? std::vector{text} : splitList(text)) {
    if (!hasLevel(*table.find(key.column), std::string(piece))) {
      const bool isFirst = piece.data() == text.data();
      if (!isFirst && piece.find('=') != std::string_view::npos)
        key = readKey(table, piece, origin);
      piece = trimmed(piece);
      checkValue(*table.find(key.column), std::string(piece), origin);
    }
    auto same = std::ranges::find_if(conditions, [&](const Condition& earlier) {
      return earlier.column == key.column && earlier.isNegated == key.isNegated;
    });
    if (same == conditions.end()) same = conditions.insert(same, key);
    same->values.emplace_back(piece);
  }
}

}  // namespace

const Column* findColumn(const Table& table, std::string_view key) {
  const Column* column = table.find(key);
  for (const std::string_view prefix : {"mission.", "method."}) {
    if (column == nullptr && key.starts_with(prefix))
      column = table.find(key.substr(prefix.size()));
  }
  for (const std::string prefix : {"model.", "controller."}) {
    if (column == nullptr) column = table.find(prefix + std::string(key));
  }
  return column;
}

std::vector<Condition> readConditions(const Table& table, std::span<const std::string> filters,
                                      std::string_view origin) {
  std::vector<Condition> conditions;
  for (const std::string& filter : filters) readFilter(table, filter, origin, conditions);
  return conditions;
}

RowNumbers rowsWhere(const Table& table, std::span<const Condition> conditions) {
  RowNumbers rows = table.allRows();
  for (const Condition& condition : conditions) {
    const Column* column = table.find(condition.column);
    if (column == nullptr) return {};
    const std::vector<bool> isAmong = levelsAmong(*column, condition.values);
    std::erase_if(rows,
                  [&](auto row) { return isAmong[column->codes[row]] == condition.isNegated; });
  }
  return rows;
}

}  // namespace swarmsmith
