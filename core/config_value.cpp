#include <algorithm>
#include <sstream>
#include <utility>

#include "core/config.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

std::string describeNode(const toml::node& node) {
  if (node.is_table()) return "a table";
  if (const auto* list = node.as_array()) return fmt::format("a list of {}", list->size());
  if (const auto* text = node.as_string()) return inQuotes(text->get());
  if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
  std::ostringstream text;
  text << toml::node_view<const toml::node>(node);
  return text.str();
}

}  // namespace

ConfigValue::ConfigValue(const toml::node& node, std::string key, std::string_view origin)
    : node_(&node), key_(std::move(key)), origin_(origin) {}

double ConfigValue::number(const Range& allowed) const {
  const std::optional<double> value = node_->value<double>();
  if (!node_->is_number() || !value || !allowed.contains(*value)) failExpecting(allowed.describe());
  return *value;
}

int ConfigValue::integer(int low, int high) const {
  return static_cast<int>(number(Range::integer(low, high)));
}

bool ConfigValue::boolean() const {
  if (!node_->is_boolean()) failExpecting("true or false");
  return node_->as_boolean()->get();
}

std::string ConfigValue::text() const {
  if (!node_->is_string()) failExpecting("text in quotes");
  return node_->as_string()->get();
}

std::size_t ConfigValue::choice(std::span<const std::string_view> names) const {
  const std::string name = text();
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    fail(fmt::format("unknown name {}; {}", inQuotes(name), suggest(name, names)));
  }
  return static_cast<std::size_t>(found - names.begin());
}

std::vector<ConfigValue> ConfigValue::items(int fewest, int most) const {
  const toml::array* list = node_->as_array();
  if (list == nullptr || std::cmp_less(list->size(), fewest) ||
      std::cmp_greater(list->size(), most)) {
    failExpecting(fewest == most ? fmt::format("a list of {}", most)
                                 : fmt::format("a list of {} to {}", fewest, most));
  }
  std::vector<ConfigValue> values;
  for (const toml::node& item : *list) {
    values.emplace_back(item, fmt::format("{}[{}]", key_, values.size()), origin_);
  }
  return values;
}

void ConfigValue::allowKeys(std::span<const std::string_view> keys) const {
  for (const auto& [key, node] : table()) {
    if (std::ranges::find(keys, key.str()) == keys.end()) {
      ConfigValue(node, key_, origin_)
          .fail(fmt::format("unknown key {}; {}", inQuotes(key.str()), suggest(key.str(), keys)));
    }
  }
}

std::optional<ConfigValue> ConfigValue::find(std::string_view key) const {
  const toml::node* node = table().get(key);
  if (node == nullptr) return std::nullopt;
  return child(*node, key);
}

ConfigValue ConfigValue::at(std::string_view key) const {
  const toml::node* node = table().get(key);
  if (node == nullptr) fail(fmt::format("the key {} is missing", inQuotes(key)));
  return child(*node, key);
}

double ConfigValue::numberOr(std::string_view key, double fallback, const Range& allowed) const {
  const auto value = find(key);
  return value ? value->number(allowed) : fallback;
}

std::uint64_t ConfigValue::seedOr(std::string_view key, std::uint64_t fallback) const {
  const std::optional<ConfigValue> value = find(key);
  if (!value) return fallback;
  const std::int64_t seed =
      value->node_->is_number() ? value->node_->value_or<std::int64_t>(-1) : -1;
  if (seed < 0) value->failExpecting(fmt::format("a whole number from 0 to {}", INT64_MAX));
  return static_cast<std::uint64_t>(seed);
}

std::vector<std::pair<std::string, ConfigValue>> ConfigValue::leaves() const {
  std::vector<std::pair<std::string, ConfigValue>> found;
  for (const auto& [key, node] : table()) {
    const ConfigValue value = child(node, key.str());
    if (!node.is_table()) {
      found.emplace_back(key.str(), value);
      continue;
    }
    for (const auto& [path, leaf] : value.leaves())
      found.emplace_back(fmt::format("{}.{}", key.str(), path), leaf);
  }
  return found;
}

std::vector<ConfigValue> ConfigValue::itemsAt(std::string_view key, int most) const {
  const auto list = find(key);
  return list ? list->items(0, most) : std::vector<ConfigValue>{};
}

std::vector<std::string> ConfigValue::keys() const {
  std::vector<std::string> keys;
  for (const auto& [key, node] : table()) keys.emplace_back(key.str());
  return keys;
}

std::string ConfigValue::place() const {
  const toml::source_region& source = node_->source();
  std::string place(source.path ? std::string_view(*source.path) : origin_);
  const bool isWholeFile = key_.empty() && node_->is_table() && source.begin.line <= 1;
  if (source.path && place == origin_ && !isWholeFile) {
    place += fmt::format(":{}", source.begin.line);
  }
  return key_.empty() ? place : fmt::format("{}: {}", place, key_);
}

void ConfigValue::fail(std::string_view problem) const {
  throw InputError("{}: {}", place(), problem);
}

void ConfigValue::failExpecting(std::string_view expected) const {
  fail(fmt::format("found {}, expected {}", describeNode(*node_), expected));
}

const toml::table& ConfigValue::table() const {
  if (!node_->is_table()) failExpecting("a table");
  return *node_->as_table();
}

ConfigValue ConfigValue::child(const toml::node& node, std::string_view key) const {
  return {node, key_.empty() ? std::string(key) : fmt::format("{}.{}", key_, key), origin_};
}

}  // namespace swarmsmith
