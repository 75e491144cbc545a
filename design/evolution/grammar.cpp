#include "design/evolution/grammar.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

struct RuleText {
  int line = 0;
  std::string name;
  std::string choices;
};

std::vector<RuleText> splitRules(std::string_view text, const std::string& origin) {
  std::vector<RuleText> rules;
  std::istringstream lines{std::string(text)};
  int number = 0;
  for (std::string whole; std::getline(lines, whole);) {
    ++number;
    const std::string_view line = trimmed(std::string_view(whole).substr(0, whole.find('#')));
    const std::size_t arrow = line.find("::=");
    const std::string_view name = trimmed(line.substr(0, arrow));
    if (line.empty()) continue;
    if (arrow != std::string_view::npos && name.starts_with('<') && name.ends_with('>')) {
      rules.push_back({number, std::string(name), std::string(line.substr(arrow + 3))});
    } else if (arrow == std::string_view::npos && !rules.empty() &&
               (line.starts_with('|') || rules.back().choices.ends_with('|'))) {
      rules.back().choices += line;
    } else {
      throw InputError("{}:{}: found {}, expected <name> ::= choice | choice", origin, number,
                       inQuotes(line));
    }
  }
  if (rules.empty()) throw InputError("{}: the grammar has no rules", origin);
  return rules;
}

}  // namespace

Grammar::Grammar(std::string_view text, const std::string& origin) {
  const std::vector<RuleText> texts = splitRules(text, origin);
  std::map<std::string_view, std::size_t> positions;
  for (const RuleText& rule : texts) {
    if (!positions.emplace(rule.name, positions.size()).second)
      throw InputError("{}:{}: {} has a rule already", origin, rule.line, rule.name);
  }
  for (const RuleText& rule : texts) {
    std::vector<Choice>& choices = rules_.emplace_back();
    for (std::string_view rest : split(rule.choices, "|")) {
      Choice& choice = choices.emplace_back();
      rest = trimmed(rest);
      for (std::size_t open = rest.find('<'); open != std::string_view::npos;
           open = rest.find('<')) {
        const std::string_view name = rest.substr(open, rest.find('>', open) - open + 1);
        const auto found = positions.find(name);
        if (found == positions.end()) {
          throw InputError("{}:{}: {} has no rule; {}", origin, rule.line, inQuotes(name),
                           suggest(name, namesOf(texts)));
        }
        choice.push_back({std::string(rest.substr(0, open)), found->second});
        rest.remove_prefix(open + name.size());
      }
      choice.push_back({std::string(rest), std::nullopt});
    }
    if (choices.empty()) throw InputError("{}:{}: {} has no choices", origin, rule.line, rule.name);
  }
}

std::optional<Grammar::Derivation> Grammar::derive(std::span<const int> codons) const {
  constexpr std::size_t kLongest = 20'000;
  Derivation result;
  const Piece start{"", 0};
  std::vector<const Piece*> open{&start};
  for (std::size_t steps = 0; !open.empty(); ++steps) {
    const Piece& piece = *open.back();
    open.pop_back();
    result.text += piece.text;
    if (steps + open.size() + result.text.size() > kLongest) return std::nullopt;
    if (!piece.rule) continue;
    const std::vector<Choice>& choices = rules_[*piece.rule];
    if (choices.size() > 1 && result.codonsUsed == codons.size()) return std::nullopt;
    const Choice& choice =
        choices[choices.size() == 1
                    ? 0
                    : static_cast<std::size_t>(codons[result.codonsUsed++]) % choices.size()];
    for (std::size_t next = choice.size(); next-- > 0;) open.push_back(&choice[next]);
  }
  return result;
}

}  // namespace swarmsmith
