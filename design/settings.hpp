#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/config.hpp"

namespace swarmsmith {

/// Reads the settings of one part of a method, and keeps a record of them: each is so declared
/// once, where it is used, for checking keys and for `show` alike.
class Settings {
 public:
  /// A stage's own table comes first, and the method's second.
  explicit Settings(std::vector<ConfigValue> tables)
      : tables_(std::move(tables)), keys_(tables_.size()) {}

  double number(std::string_view key, double fallback, const Range& allowed,
                std::string_view meaning);
  int integer(std::string_view key, int fallback, int low, int high, std::string_view meaning) {
    return static_cast<int>(number(key, fallback, Range::integer(low, high), meaning));
  }
  double chance(std::string_view key, double fallback, std::string_view meaning) {
    return number(key, fallback, Range::real(0, 1), meaning);
  }
  bool flag(std::string_view key, bool fallback, std::string_view meaning);
  /// The position of its value among `names`, of which the first is the default.
  std::size_t choice(std::string_view key, const std::vector<std::string_view>& names,
                     std::string_view meaning);
  /// The positions of its values among `names`, each at most once.
  std::vector<std::size_t> choices(std::string_view key, const std::vector<std::string_view>& names,
                                   const std::vector<std::size_t>& fallback,
                                   std::string_view meaning);
  /// A built-in's name, or a path, which in a file counts from that file's folder.
  std::string source(std::string_view key, std::string_view kind, const std::string& fallback,
                     std::string_view meaning);

  /// Names the setting's place, if it was given.
  [[noreturn]] void fail(std::string_view key, std::string_view problem);

  /// Those that were looked for in a table, and so have an effect there.
  [[nodiscard]] const std::vector<std::string_view>& keysOf(std::size_t table) const {
    return keys_.at(table);
  }
  /// The settings read so far, as TOML, each with its meaning, default and range.
  [[nodiscard]] const std::string& listing() const { return listing_; }
  /// Their values alone, with the content of any file that they name.
  [[nodiscard]] const std::string& definition() const { return definition_; }

 private:
  std::optional<ConfigValue> find(std::string_view key);
  void list(std::string_view key, std::string_view value, std::string_view fallback,
            std::string_view allowed, std::string_view meaning);

  std::vector<ConfigValue> tables_;
  std::vector<std::vector<std::string_view>> keys_;
  std::string listing_;
  std::string definition_;
};

}  // namespace swarmsmith
