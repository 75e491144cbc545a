#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace swarmsmith {

/// A field of a table, which may be missing.
using Value = std::variant<std::monostate, std::int64_t, double, std::string>;

/// Fields by the name of their column.
using Row = std::map<std::string, Value, std::less<>>;

/// Fields of one type. A missing one is NaN or the empty text.
using Values =
    std::variant<std::vector<std::int64_t>, std::vector<double>, std::vector<std::string>>;
using Columns = std::map<std::string, Values, std::less<>>;

/// The shortest text that reads back as the value; empty if it is missing.
std::string toText(const Value& value);

/// NaN unless it is a number.
double realOf(const Value& value);

/// A number if the text is one.
Value valueOf(std::string_view text);

std::size_t sizeOf(const Values& values);
Value valueAt(const Values& values, std::size_t index);
std::vector<std::string> textsOf(const Values& values);

/// Each column gets the narrowest type that holds all its fields.
Columns columnsOf(const std::vector<Row>& rows);

}  // namespace swarmsmith
