#pragma once

#include <toml++/toml.h>

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/range.hpp"

namespace swarmsmith {

/// A value inside a `Config`. Reading is strict: each accessor either returns what was asked for,
/// or throws an `InputError` with the file, line, key, value found and what is allowed.
class ConfigValue {
 public:
  ConfigValue(const toml::node& node, std::string key, std::string_view origin);

  [[nodiscard]] double number(const Range& allowed) const;
  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] bool isNumber() const { return node_->is_number(); }
  [[nodiscard]] std::string text() const;
  /// The position of this string among `names`.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
  [[nodiscard]] std::vector<ConfigValue> items(int fewest, int most) const;

  /// Refuses a table with any other key.
  void allowKeys(std::span<const std::string_view> keys) const;
  void allowKeys(std::initializer_list<std::string_view> keys) const {
    allowKeys(std::span(keys.begin(), keys.size()));
  }
  [[nodiscard]] std::optional<ConfigValue> find(std::string_view key) const;
  [[nodiscard]] ConfigValue at(std::string_view key) const;
  [[nodiscard]] double numberOr(std::string_view key, double fallback, const Range& allowed) const;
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

/// A TOML document: a mission, a noise model or a method.
class Config {
 public:
  /// `origin` names the text in messages.
  Config(std::string_view text, std::string origin);

  /// The built-in of that kind and name, or else that file.
  static Config load(std::string_view kind, const std::string& nameOrPath);

  /// Replaces or adds the value at a dotted path. A list's item is picked by its position or its
  /// `name`. Messages about the value name `origin` instead of the file.
  void set(std::string_view path, std::string_view value, const std::string& origin);

  [[nodiscard]] ConfigValue root() const { return {table_, "", origin_}; }
  /// Its `name`, or else the stem of its file.
  [[nodiscard]] std::string name() const;

 private:
  std::string origin_;
  toml::table table_;
};

}  // namespace swarmsmith
