#include "design/settings.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>

#include "core/builtins.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

std::string listText(const std::vector<std::string_view>& names,
                     const std::vector<std::size_t>& chosen) {
  std::vector<std::string> items;
  items.reserve(chosen.size());
  for (const std::size_t position : chosen) items.push_back(inQuotes(names.at(position)));
  return fmt::format("[{}]", fmt::join(items, ", "));
}

}  // namespace

double Settings::number(std::string_view key, double fallback, const Range& allowed,
                        std::string_view meaning) {
  const std::optional<ConfigValue> given = find(key);
  const double value = given ? given->number(allowed) : fallback;
  list(key, fmt::to_string(value), fmt::to_string(fallback), allowed.describe(), meaning);
  return value;
}

bool Settings::flag(std::string_view key, bool fallback, std::string_view meaning) {
  const std::optional<ConfigValue> given = find(key);
  const bool value = given ? given->boolean() : fallback;
  list(key, fmt::to_string(value), fmt::to_string(fallback), "true or false", meaning);
  return value;
}

std::size_t Settings::choice(std::string_view key, const std::vector<std::string_view>& names,
                             std::string_view meaning) {
  const std::optional<ConfigValue> given = find(key);
  const std::size_t value = given ? given->choice(names) : 0;
  list(key, inQuotes(names[value]), names[0], fmt::format("one of {}", fmt::join(names, ", ")),
       meaning);
  return value;
}

std::vector<std::size_t> Settings::choices(std::string_view key,
                                           const std::vector<std::string_view>& names,
                                           const std::vector<std::size_t>& fallback,
                                           std::string_view meaning) {
  std::vector<std::size_t> chosen = fallback;
  if (const std::optional<ConfigValue> given = find(key)) {
    chosen.clear();
    for (const ConfigValue& name : given->items(1, 2 * static_cast<int>(names.size()))) {
      if (std::ranges::count(chosen, name.choice(names)) > 0)
        name.fail(name.text() + " is listed twice");
      chosen.push_back(name.choice(names));
    }
  }
  list(key, listText(names, chosen), chosen == fallback ? "as below" : listText(names, fallback),
       fmt::format("any of {}", fmt::join(names, ", ")), meaning);
  return chosen;
}

std::string Settings::source(std::string_view key, std::string_view kind,
                             const std::string& fallback, std::string_view meaning) {
  const std::optional<ConfigValue> given = find(key);
  std::string value = given ? given->text() : fallback;
  if (given && !given->isOverride())
    value = locateSource(kind, value, std::filesystem::path(given->origin()).parent_path());
  const std::string before = definition_;
  list(key, fmt::format("{:?}", value), fallback,
       fmt::format("a file, or one of {}", fmt::join(namesOf(builtinsOf(kind)), ", ")), meaning);
  // What the file says defines the method, not where it is.
  definition_ =
      fmt::format("{}{} = {:?}\n", before, key, std::filesystem::path(value).filename().string());
  const std::string text = loadSource(kind, value);
  for (const std::string_view line : split(text, "\r\n")) {
    const std::string_view rule = trimmed(line.substr(0, line.find('#')));
    if (!rule.empty()) definition_ += fmt::format("# {}\n", rule);
  }
  return value;
}

void Settings::fail(std::string_view key, std::string_view problem) {
  if (const std::optional<ConfigValue> given = find(key)) given->fail(problem);
  tables_.front().fail(fmt::format("{}: {}", key, problem));
}

std::optional<ConfigValue> Settings::find(std::string_view key) {
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    keys_[table].push_back(key);
    if (auto value = tables_[table].find(key)) return value;
  }
  return std::nullopt;
}

void Settings::list(std::string_view key, std::string_view value, std::string_view fallback,
                    std::string_view allowed, std::string_view meaning) {
  definition_ += fmt::format("{} = {}\n", key, value);
  listing_ +=
      fmt::format("\n# {}\n# Default {}; {}.\n{} = {}\n", meaning, fallback, allowed, key, value);
}

}  // namespace swarmsmith
