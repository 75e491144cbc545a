#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace swarmsmith {
namespace {

constexpr std::size_t kLongestQuote = 200;
constexpr std::size_t kLongestList = 60;

std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const std::size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::vector<std::string_view> splitList(std::string_view text) {
  std::vector<std::string_view> pieces;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (std::string_view("[{(").find(text[at]) != std::string_view::npos) ++depth;
    if (std::string_view("]})").find(text[at]) != std::string_view::npos) --depth;
    if (text[at] != ',' || depth != 0) continue;
    pieces.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  pieces.push_back(text.substr(start));
  return pieces;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kWhiteSpace)));
  return text.substr(0, text.find_last_not_of(kWhiteSpace) + 1);
}

std::string inQuotes(std::string_view text) {
  return fmt::format("{:?}{}", text.substr(0, kLongestQuote),
                     text.size() > kLongestQuote ? "..." : "");
}

std::string suggest(std::string_view unknown, std::span<const std::string_view> allowed) {
  if (allowed.empty()) return "there are none";
  unknown = unknown.substr(0, kLongestQuote);
  std::string hint;
  std::size_t closest = std::min(unknown.size(), unknown.size() / 3 + 2);
  for (const std::string_view name : allowed) {
    const std::size_t distance = editDistance(unknown, name.substr(0, kLongestQuote));
    if (distance < closest) {
      closest = distance;
      hint = fmt::format("did you mean {}? ", inQuotes(name));
    }
  }
  return fmt::format("{}allowed: {}{}", hint,
                     fmt::join(allowed.first(std::min(allowed.size(), kLongestList)), ", "),
                     allowed.size() > kLongestList ? ", ..." : "");
}

}  // namespace swarmsmith
