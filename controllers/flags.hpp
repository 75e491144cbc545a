#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/range.hpp"

namespace swarmsmith {

/// The `--flag value` pairs of one of AutoMoDe's controller strings, read strictly: a reader takes
/// the flags it knows, and any other is an error.
class Flags {
 public:
  /// `origin` names the text in messages.
  Flags(std::string_view text, std::string origin);

  /// Replaces or adds a flag. Messages about it name `origin`.
  void set(std::string_view flag, std::string_view value, std::string origin);

  [[nodiscard]] bool has(const std::string& flag) const { return values_.contains(flag); }

  /// `meaning` says in a message what the flag is for.
  double take(const std::string& flag, const Range& allowed, std::string_view meaning);
  /// Nothing if the flag is absent.
  std::optional<double> takeIfGiven(const std::string& flag, const Range& allowed,
                                    std::string_view meaning);
  int takeWhole(const std::string& flag, int low, int high, std::string_view meaning) {
    return static_cast<int>(take(flag, Range::integer(low, high), meaning));
  }

  void refuseUntaken() const;

  [[noreturn]] void fail(const std::string& flag, std::string_view problem) const;

 private:
  struct Value {
    std::string text;
    std::string origin;
    bool isTaken = false;
  };

  std::map<std::string, Value> values_;
  /// The flags that the reader has asked for.
  std::vector<std::string> known_;
  std::string origin_;
};

}  // namespace swarmsmith
