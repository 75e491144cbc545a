#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace swarmsmith {

/// Reads names, numbers and symbols from the front of a text, skipping white space.
class Scanner {
 public:
  /// `origin` names the text in messages.
  Scanner(std::string_view text, std::string origin);

  [[nodiscard]] bool isAtEnd() const { return rest_.empty(); }
  [[nodiscard]] bool isAt(std::string_view symbol) const { return rest_.starts_with(symbol); }

  /// Takes the symbol if it comes next.
  bool accept(std::string_view symbol);
  /// Takes a symbol that must come next. `expected` says what else would have done.
  void expect(std::string_view symbol, std::string_view expected = {});

  /// The letters, digits, underscores and `extra` characters that come next, not yet taken.
  [[nodiscard]] std::string_view word(std::string_view extra = {}) const;
  /// Takes the text in single or double quotes that comes next, if any.
  std::optional<std::string_view> quoted();
  /// Takes the decimal number that comes next, if any.
  std::optional<double> number();

  /// Each names the place that has been reached.
  [[noreturn]] void fail(std::string_view problem) const;
  [[noreturn]] void failExpecting(std::string_view expected) const;

 private:
  void skip(std::size_t characters);

  std::string_view text_;
  std::string_view rest_;
  std::string origin_;
};

}  // namespace swarmsmith
