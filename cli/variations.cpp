#include "cli/variations.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith::cli {
namespace {

/// Commas inside brackets belong to one value.
std::vector<std::string> listedValues(std::string_view text) {
  std::vector<std::string> values(1);
  int depth = 0;
  for (const char letter : text) {
    if (std::string_view("[{(").find(letter) != std::string_view::npos) ++depth;
    if (std::string_view("]})").find(letter) != std::string_view::npos) --depth;
    if (letter == ',' && depth == 0) {
      values.emplace_back();
    } else {
      values.back() += letter;
    }
  }
  return values;
}

/// Stops after one more than `most`.
std::vector<std::string> valuesOf(std::string_view text, const std::string& origin,
                                  std::size_t most) {
  if (text.find(':') == std::string_view::npos) return listedValues(text);
  std::vector<double> parts;
  for (const std::string_view part : split(text, ": "))
    parts.push_back(parseNumber<double>(part).value_or(NAN));
  if (parts.size() != 3 || !std::isfinite(parts[0] + parts[1] + parts[2]) || parts[2] <= 0 ||
      parts[1] < parts[0]) {
    throw InputError("{}: expected from:to:step, three numbers with from <= to and step > 0",
                     origin);
  }
  std::vector<std::string> values;
  const double steps = (parts[1] - parts[0]) / parts[2] + 1e-9;
  while (static_cast<double>(values.size()) <= steps && values.size() <= most) {
    values.push_back(
        fmt::format("{:.12g}", parts[0] + static_cast<double>(values.size()) * parts[2]));
  }
  return values;
}

}  // namespace

std::vector<std::vector<std::string>> combinationsOf(const std::vector<std::string>& variations,
                                                     std::size_t most) {
  std::vector<std::vector<std::string>> combinations(1);
  for (const std::string& variation : variations) {
    const std::string origin = "--vary " + inQuotes(variation);
    const std::size_t equals = variation.find('=');
    if (equals == std::string::npos) throw InputError("{}: expected KEY=VALUES", origin);
    const std::vector<std::string> values =
        valuesOf(std::string_view(variation).substr(equals + 1), origin, most);
    if (values.size() * combinations.size() > most)
      throw InputError("{}: this makes more than the limit of {} combinations", origin, most);
    std::vector<std::vector<std::string>> longer;
    for (const std::vector<std::string>& combination : combinations) {
      for (const std::string& value : values)
        longer.emplace_back(combination).push_back(variation.substr(0, equals + 1) + value);
    }
    combinations = std::move(longer);
  }
  return combinations;
}

}  // namespace swarmsmith::cli
