// Writes TOML in one form, whatever its layout was.

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/config.hpp"

namespace swarmsmith {
namespace {

std::string keyText(std::string_view key) {
  const auto isBare = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
  };
  return !key.empty() && std::ranges::all_of(key, isBare) ? std::string(key) : tomlString(key);
}

std::string inlineTextOf(const toml::node& node) {
  std::vector<std::string> parts;
  if (const toml::table* table = node.as_table()) {
    for (const auto& [key, value] : *table)
      parts.push_back(fmt::format("{} = {}", keyText(key.str()), inlineTextOf(value)));
    return fmt::format("{{ {} }}", fmt::join(parts, ", "));
  }
  if (const toml::array* list = node.as_array()) {
    for (const toml::node& item : *list) parts.push_back(inlineTextOf(item));
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
  if (const auto* text = node.as_string()) return tomlString(text->get());
  if (const auto* flag = node.as_boolean()) return fmt::to_string(flag->get());
  if (const auto* whole = node.as_integer()) return fmt::to_string(whole->get());
  // No setting is a date or a time, so its reader will refuse the NaN.
  return fmt::to_string(node.value_or(std::numeric_limits<double>::quiet_NaN()));
}

/// A line for each setting, or for each item of a list of tables, so that two texts are easily
/// compared.
void appendLines(const toml::table& table, const std::string& prefix, std::string& text) {
  for (const auto& [key, node] : table) {
    const std::string path = prefix + keyText(key.str());
    if (prefix.empty() && path == "name") continue;
    if (const toml::table* inner = node.as_table()) {
      appendLines(*inner, path + '.', text);
    } else if (node.is_array_of_tables()) {
      text += path + " = [\n";
      for (const toml::node& item : *node.as_array())
        text += fmt::format("  {},\n", inlineTextOf(item));
      text += "]\n";
    } else {
      text += fmt::format("{} = {}\n", path, inlineTextOf(node));
    }
  }
}

}  // namespace

std::string tomlString(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    const auto code = static_cast<unsigned char>(letter);
    quoted += std::iscntrl(code) != 0 ? fmt::format("\\u{:04X}", code) : std::string(1, letter);
  }
  return quoted + '"';
}

std::string ConfigValue::inlineText() const { return inlineTextOf(*node_); }

std::string Config::canonicalText() const {
  std::string text = fmt::format("name = {}\n", tomlString(name()));
  appendLines(table_, "", text);
  return text;
}

}  // namespace swarmsmith
