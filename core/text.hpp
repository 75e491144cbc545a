#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace swarmsmith {

inline constexpr std::string_view kWhiteSpace = " \t\r\n";

/// The decimal number that is the whole of `text`, if there is one.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value{};
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

/// The non-empty pieces of `text` between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The pieces between commas, empty ones too. Commas inside brackets part nothing.
std::vector<std::string_view> splitList(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Users' text as a message shows it: quoted, escaped, and cut short if long.
std::string inQuotes(std::string_view text);

/// The end of a message about an unknown name: the nearest allowed one, if close, and all of them.
std::string suggest(std::string_view unknown, std::span<const std::string_view> allowed);

/// The `name` of each entry of a table.
template <typename Entries>
std::vector<std::string_view> namesOf(const Entries& entries) {
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const auto& entry : entries) names.emplace_back(entry.name);
  return names;
}

}  // namespace swarmsmith
