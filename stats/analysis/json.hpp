#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

#include "stats/analysis/findings.hpp"

namespace swarmsmith {

using Json = nlohmann::ordered_json;

/// A missing or unknown value is null.
inline Json jsonOf(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* whole = std::get_if<std::int64_t>(&value)) return *whole;
  const double number = realOf(value);
  if (!std::isfinite(number)) return nullptr;
  const bool isWhole = number == std::round(number) && std::abs(number) < 1e15;
  return isWhole ? Json(std::llround(number)) : Json(number);
}

inline Json jsonOf(const Fields& fields) {
  Json object = Json::object();
  for (const auto& [name, value] : fields) object[name] = jsonOf(value);
  return object;
}

/// Bytes that are not UTF-8 become replacement characters.
inline std::string jsonText(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace swarmsmith
