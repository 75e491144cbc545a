#pragma once

#include <toml++/toml.h>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/range.hpp"

namespace swarmsmith {

/// Quoted and escaped.
std::string tomlString(std::string_view text);

/// A value inside a `Config`. Reading is strict: each accessor either returns what was asked for,
/// or throws an `InputError` with the file, line, key, value found and what is allowed.
class ConfigValue {
 public:
  ConfigValue(const toml::node& node, std::string key, std::string_view origin);

  [[nodiscard]] double number(const Range& allowed) const;
  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] bool isNumber() const { return node_->is_number(); }
  [[nodiscard]] bool isText() const { return node_->is_string(); }
  [[nodiscard]] bool isList() const { return node_->is_array(); }
  [[nodiscard]] std::string text() const;
  /// As TOML on one line.
  [[nodiscard]] std::string inlineText() const;
  /// The position of this string among `names`.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
  [[nodiscard]] std::vector<ConfigValue> items(int fewest, int most) const;
  /// The items of a list that is not empty, or else the value itself.
  [[nodiscard]] std::vector<ConfigValue> itemsOrOne(int most) const {
    return isList() ? items(1, most) : std::vector{*this};
  }

  /// Refuses a table with any other key.
  void allowKeys(std::span<const std::string_view> keys) const;
  void allowKeys(std::initializer_list<std::string_view> keys) const {
    allowKeys(std::span(keys.begin(), keys.size()));
  }
  [[nodiscard]] std::optional<ConfigValue> find(std::string_view key) const;
  [[nodiscard]] ConfigValue at(std::string_view key) const;
  [[nodiscard]] double numberOr(std::string_view key, double fallback, const Range& allowed) const;
  /// From 0 to 2^63 - 1.
  [[nodiscard]] std::uint64_t seedOr(std::string_view key, std::uint64_t fallback) const;
  /// The values that are no tables, at any depth of a table, by their dotted paths.
  [[nodiscard]] std::vector<std::pair<std::string, ConfigValue>> leaves() const;
  /// A table's keys.
  [[nodiscard]] std::vector<std::string> keys() const;
  /// The items of an optional list.
  [[nodiscard]] std::vector<ConfigValue> itemsAt(std::string_view key, int most) const;

  [[nodiscard]] std::string_view origin() const { return origin_; }
  /// Whether it came from `Config::set`.
  [[nodiscard]] bool isOverride() const {
    return node_->source().path && *node_->source().path != origin_;
  }
  /// The file, line and key, as messages name them.
  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  [[noreturn]] void failExpecting(std::string_view expected) const;
  [[nodiscard]] const toml::table& table() const;
  [[nodiscard]] ConfigValue child(const toml::node& node, std::string_view key) const;

  const toml::node* node_;
  std::string key_;
  std::string_view origin_;
};

/// A TOML document: a mission, a noise model, a method or a study.
class Config {
 public:
  /// `origin` names the text in messages.
  Config(std::string_view text, std::string origin);

  /// The built-in of that kind and name, or else that file.
  static Config load(std::string_view kind, const std::string& nameOrPath);

  /// Replaces or adds the value at a dotted path. A list's item is picked by its position or its
  /// `name`. Messages about the value name `origin` instead of the file.
  void set(std::string_view path, std::string_view value, const std::string& origin);
  /// Removes a key from a top-level table.
  void erase(std::string_view table, std::string_view key);

  [[nodiscard]] ConfigValue root() const { return {table_, "", origin_}; }
  /// Its `name`, or else the stem of its file.
  [[nodiscard]] std::string name() const;
  /// With its name. Comments, layout, the order of keys and the spelling of numbers leave no trace.
  [[nodiscard]] std::string canonicalText() const;

 private:
  std::string origin_;
  toml::table table_;
};

}  // namespace swarmsmith
