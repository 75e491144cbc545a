#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace swarmsmith {

/// A context-free grammar, from Backus-Naur form. Its first rule starts.
class Grammar {
 public:
  /// A rule is `<name> ::= choice | choice`, and goes on over lines that start or end with `|`.
  /// `origin` names the text in messages.
  Grammar(std::string_view text, const std::string& origin);

  struct Derivation {
    std::string text;
    std::size_t codonsUsed = 0;
  };

  /// Expands the leftmost rule first, each by the next codon modulo its choices; a rule with one
  /// choice takes none. Nothing if the codons run out, or the text grows too long.
  [[nodiscard]] std::optional<Derivation> derive(std::span<const int> codons) const;

 private:
  /// Text, and then perhaps a rule.
  struct Piece {
    std::string text;
    std::optional<std::size_t> rule;
  };
  using Choice = std::vector<Piece>;

  std::vector<std::vector<Choice>> rules_;
};

}  // namespace swarmsmith
