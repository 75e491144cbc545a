#include "stats/table/value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace swarmsmith {
namespace {

template <typename Convert>
auto converted(const std::vector<Value>& fields, Convert convert) {
  std::vector<decltype(convert(fields.front()))> values(fields.size());
  std::ranges::transform(fields, values.begin(), convert);
  return values;
}

Values typed(const std::vector<Value>& fields) {
  const auto isText = [](const Value& field) { return std::holds_alternative<std::string>(field); };
  const auto isWhole = [](const Value& field) {
    return std::holds_alternative<std::int64_t>(field);
  };
  if (std::ranges::any_of(fields, isText)) return converted(fields, toText);
  if (!std::ranges::all_of(fields, isWhole)) return converted(fields, realOf);
  return converted(fields, [](const Value& field) { return std::get<std::int64_t>(field); });
}

}  // namespace

double realOf(const Value& value) {
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
  const auto* real = std::get_if<double>(&value);
  return real != nullptr ? *real : std::nan("");
}

std::string toText(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return fmt::to_string(*whole);
  const double real = realOf(value);
  return std::isnan(real) ? "" : fmt::to_string(real);
}

Value valueOf(std::string_view text) {
  const std::optional<double> number = parseNumber<double>(text);
  // Adding 0 turns -0 into 0.
  if (number && std::isfinite(*number)) return *number + 0.0;
  return std::string(text);
}

std::size_t sizeOf(const Values& values) {
  return std::visit([](const auto& list) { return list.size(); }, values);
}

Value valueAt(const Values& values, std::size_t index) {
  Value value = std::visit([&](const auto& list) { return Value(list[index]); }, values);
  const auto* text = std::get_if<std::string>(&value);
  const bool isMissing = text != nullptr ? text->empty() : std::isnan(realOf(value));
  return isMissing ? Value() : value;
}

std::vector<std::string> textsOf(const Values& values) {
  std::vector<std::string> texts(sizeOf(values));
  for (std::size_t index = 0; index < texts.size(); ++index)
    texts[index] = toText(valueAt(values, index));
  return texts;
}

Columns columnsOf(const std::vector<Row>& rows) {
  std::map<std::string_view, std::vector<Value>> fields;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    for (const auto& [name, value] : rows[index]) {
      if (value != Value()) fields.try_emplace(name, rows.size()).first->second[index] = value;
    }
  }
  Columns columns;
  for (const auto& [name, column] : fields) columns.emplace(name, typed(column));
  return columns;
}

}  // namespace swarmsmith
