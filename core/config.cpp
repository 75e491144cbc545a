#include "core/config.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>
#include <utility>

#include "core/builtins.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

/// toml++ limits the nesting of values but not of dotted keys, which overflow its stack. A key
/// lies on one line, so counting the dots that are not decimal points bounds its depth.
void checkKeyDepth(std::string_view text, std::string_view origin) {
  for (const std::string_view line : split(text, "\n")) {
    std::size_t dots = 0;
    for (const std::string_view word : split(line, " \t\r,=[]{}")) {
      if (parseNumber<double>(word)) continue;
      dots += static_cast<std::size_t>(std::ranges::count(word, '.'));
    }
    if (dots >= limits::kKeyParts) {
      throw InputError("{}: {} has more than the limit of {} dotted parts", origin, inQuotes(line),
                       limits::kKeyParts);
    }
  }
}

/// `{ value = ... }`. What is not a TOML value is taken as text, so names need no quotes.
toml::table parseLoneValue(std::string_view value, const std::string& origin) {
  const std::optional<double> number = parseNumber<double>(value);
  const std::string text = number ? fmt::format("{}", *number) : std::string(value);
  checkKeyDepth(text, origin);
  try {
    toml::table parsed = toml::parse("value = " + text, origin);
    if (parsed.size() == 1) return parsed;
    throw InputError("{}: expected one value", origin);
  } catch (const toml::parse_error& error) {
    if (value.find_first_of("[{'\"") == 0) {
      throw InputError("{}: {}", origin, error.description());
    }
    std::ostringstream quoted;
    quoted << "value = " << toml::value<std::string>(value);
    return toml::parse(quoted.str(), origin);
  }
}

std::size_t findItem(const toml::array& list, std::string_view part, std::string_view origin) {
  for (std::size_t index = 0; index < list.size(); ++index) {
    const toml::table* item = list[index].as_table();
    if (parseNumber<std::size_t>(part) == index) return index;
    if (item != nullptr && (*item)["name"].value<std::string_view>() == part) return index;
  }
  throw InputError("{}: no item {} in a list of {}; give a position from 0, or an item's name",
                   origin, inQuotes(part), list.size());
}

}  // namespace

Config::Config(std::string_view text, std::string origin) : origin_(std::move(origin)) {
  checkKeyDepth(text, origin_);
  try {
    table_ = toml::parse(text, origin_);
  } catch (const toml::parse_error& error) {
    throw InputError("{}:{}: {}", origin_, error.source().begin.line, error.description());
  }
}

Config Config::load(std::string_view kind, const std::string& nameOrPath) {
  return {loadSource(kind, nameOrPath), nameOrPath};
}

void Config::set(std::string_view path, std::string_view value, const std::string& origin) {
  const std::vector<std::string_view> parts = split(path, ".[]");
  if (parts.empty() || parts.size() > limits::kKeyParts) {
    throw InputError("{}: expected a key of 1 to {} parts", origin, limits::kKeyParts);
  }
  toml::node* node = &table_;
  for (const std::string_view& part : parts) {
    const bool isLast = &part == &parts.back();
    // New tables are parsed too, so that a misspelt one is blamed on `origin`.
    toml::table parsed = parseLoneValue(isLast ? value : "{}", origin);
    toml::node& fresh = *parsed.get("value");
    if (toml::table* table = node->as_table()) {
      if (isLast || !table->contains(part)) table->insert_or_assign(part, std::move(fresh));
      node = table->get(part);
    } else if (toml::array* list = node->as_array()) {
      const std::size_t index = findItem(*list, part, origin);
      const auto position = list->cbegin() + static_cast<std::ptrdiff_t>(index);
      if (isLast) list->replace(position, std::move(fresh));
      node = list->get(index);
    } else {
      throw InputError("{}: {} is not inside a table or a list", origin, inQuotes(part));
    }
  }
}

void Config::erase(std::string_view table, std::string_view key) {
  if (toml::table* found = table_[table].as_table()) found->erase(key);
}

std::string Config::name() const {
  const auto name = root().find("name");
  return name ? name->text() : std::filesystem::path(origin_).stem().string();
}

}  // namespace swarmsmith
