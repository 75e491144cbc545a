#include "sim/objective/parse_formula.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/scanner.hpp"
#include "core/text.hpp"
#include "sim/objective/vocabulary.hpp"

namespace swarmsmith {
namespace {

struct Comparison {
  std::string_view symbol;
  Op op;
  bool isSwapped;
  bool isNegated;
};

/// Longer symbols first.
constexpr std::array kComparisons{
    Comparison{"<=", Op::kLess, true, true},    Comparison{">=", Op::kLess, false, true},
    Comparison{"==", Op::kEqual, false, false}, Comparison{"!=", Op::kEqual, false, true},
    Comparison{"<", Op::kLess, false, false},   Comparison{">", Op::kLess, true, false}};

/// What the parsers of a formula and of its definitions share.
struct ParseContext {
  const Mission* mission = nullptr;
  const std::vector<Definition>* definitions = nullptr;
  FormulaBuilder terms;
  Tilings tilings;
  /// The definitions met so far. One that is still being parsed has no term.
  std::map<std::string_view, std::optional<TermId>> defined;
  int depth = 0;
};

/// Recursive descent, from the loosest binding to the tightest.
class FormulaParser {
 public:
  FormulaParser(const FormulaText& source, ParseContext& context)
      : scanner_(source.text, source.origin), context_(&context), terms_(&context.terms) {}

  TermId parseAll() {
    try {
      const TermId result = alternatives();
      if (!scanner_.isAtEnd()) scanner_.failExpecting("an operator, or the end");
      return result;
    } catch (const TermError& error) {
      scanner_.fail(error.what());
    }
  }

 private:
  bool acceptWord(std::string_view word) {
    return scanner_.word() == word && scanner_.accept(word);
  }

  TermId nested(TermId (FormulaParser::*parse)()) {
    if (++context_->depth > limits::kFormulaDepth) {
      scanner_.fail(
          fmt::format("the formula is nested deeper than the limit of {}", limits::kFormulaDepth));
    }
    const TermId result = (this->*parse)();
    --context_->depth;
    return result;
  }

  TermId alternatives() {
    TermId left = conjunction();
    while (acceptWord("or"))
      left = terms_->combine(Op::kMax, {terms_->condition(left), terms_->condition(conjunction())});
    return left;
  }

  TermId conjunction() {
    TermId left = denial();
    while (acceptWord("and"))
      left = terms_->combine(Op::kMin, {terms_->condition(left), terms_->condition(denial())});
    return left;
  }

  TermId denial() {
    return acceptWord("not") ? terms_->negation(nested(&FormulaParser::denial)) : comparison();
  }

  const Comparison* acceptComparison() {
    for (const Comparison& each : kComparisons) {
      if (scanner_.accept(each.symbol)) return &each;
    }
    return nullptr;
  }

  TermId comparison() {
    TermId left = addition();
    const Comparison* found = acceptComparison();
    if (found == nullptr) return left;
    TermId right = addition();
    if (acceptComparison() != nullptr)
      scanner_.fail("comparisons do not chain; join two with \"and\"");
    if (found->isSwapped) std::swap(left, right);
    const TermId result = terms_->combine(found->op, {left, right});
    return found->isNegated ? terms_->negation(result) : result;
  }

  TermId addition() {
    for (TermId left = product();;) {
      const bool adds = scanner_.accept("+");
      if (!adds && !scanner_.accept("-")) return left;
      left = terms_->combine(adds ? Op::kAdd : Op::kSubtract, {left, product()});
    }
  }

  TermId product() {
    for (TermId left = factor();;) {
      const bool multiplies = scanner_.accept("*");
      if (!multiplies && !scanner_.accept("/")) return left;
      left = terms_->combine(multiplies ? Op::kMultiply : Op::kDivide, {left, factor()});
    }
  }

  TermId factor() {
    if (scanner_.accept("-"))
      return terms_->combine(Op::kSubtract, {terms_->number(0), nested(&FormulaParser::factor)});
    if (const std::optional<double> number = scanner_.number()) return terms_->number(*number);
    if (scanner_.accept("(")) {
      const TermId inner = nested(&FormulaParser::alternatives);
      scanner_.expect(")");
      return inner;
    }
    const std::string_view name = scanner_.word();
    if (name.empty()) scanner_.failExpecting("a number, a name or \"(\"");
    const auto word = std::ranges::find(vocabulary(), name, &Word::name);
    return word != vocabulary().end() ? use(*word) : nested(&FormulaParser::definition);
  }

  TermId definition() {
    const std::string_view name = scanner_.word();
    const std::vector<Definition>& definitions = *context_->definitions;
    const auto found = std::ranges::find(definitions, name, &Definition::name);
    if (found == definitions.end()) {
      if (std::ranges::count(context_->mission->zones, name, &Zone::name) > 0) {
        scanner_.fail(fmt::format("{0} is a zone; the robots in it are count(inside({0}))", name));
      }
      std::vector<std::string_view> names = namesOf(vocabulary());
      for (const Definition& each : definitions) names.emplace_back(each.name);
      scanner_.fail(fmt::format("unknown name {}; {}", inQuotes(name), suggest(name, names)));
    }
    const auto [entry, isNew] = context_->defined.try_emplace(found->name);
    std::optional<TermId>& term = entry->second;
    if (isNew) term = FormulaParser(found->meaning, *context_).parseAll();
    if (!term) scanner_.fail(fmt::format("{} is defined by itself", inQuotes(name)));
    scanner_.expect(name);
    return *term;
  }

  std::size_t zone() {
    const Scanner start = scanner_;
    const std::optional<std::string_view> quoted = scanner_.quoted();
    const std::string_view name = quoted ? *quoted : scanner_.word("-");
    if (!quoted) scanner_.expect(name);
    const std::vector<Zone>& zones = context_->mission->zones;
    const auto found = std::ranges::find(zones, name, &Zone::name);
    if (found == zones.end()) {
      if (name.empty()) start.failExpecting("a zone's name");
      start.fail(fmt::format("unknown zone {}; {}", inQuotes(name), suggest(name, namesOf(zones))));
    }
    return static_cast<std::size_t>(found - zones.begin());
  }

  void readArguments(const Word& word, Call& call) {
    const auto expect = [&](std::string_view symbol) {
      scanner_.expect(symbol,
                      fmt::format("\"{}\", as in {}({})", symbol, word.name, word.parameters));
    };
    const auto read = [&](std::string_view parameter) {
      if (parameter == "ZONE") call.zones.push_back(zone());
      if (parameter != "ZONE") call.values.push_back(nested(&FormulaParser::alternatives));
    };
    std::string_view last;
    for (const std::string_view parameter : split(word.parameters, ", ")) {
      if (parameter == "...") {
        while (scanner_.accept(",")) read(last);
      } else {
        expect(last.empty() ? "(" : ",");
        read(last = parameter);
      }
    }
    expect(")");
  }

  TermId use(const Word& word) {
    const Scanner start = scanner_;
    scanner_.expect(word.name);
    Call call{context_->mission, terms_, &context_->tilings, {}, {}};
    if (!word.parameters.empty()) {
      readArguments(word, call);
    } else if (scanner_.isAt("(")) {
      scanner_.fail(fmt::format("{} takes no parentheses", word.name));
    }
    try {
      return word.build(call);
    } catch (const TermError& error) {
      start.fail(fmt::format("{}: {}", word.name, error.what()));
    }
  }

  Scanner scanner_;
  ParseContext* context_;
  FormulaBuilder* terms_;
};

void checkName(const Definition& definition) {
  const std::string& name = definition.name;
  if (name.empty() || Scanner(name, "").word() != name ||
      std::isdigit(static_cast<unsigned char>(name[0])) != 0) {
    throw InputError("{}: a name has letters, digits and underscores, and starts with no digit",
                     definition.meaning.origin);
  }
  if (std::ranges::count(vocabulary(), name, &Word::name) > 0 || name == "and" || name == "or" ||
      name == "not") {
    throw InputError("{}: formulas already give this name a meaning", definition.meaning.origin);
  }
}

}  // namespace

Formula parseFormula(const FormulaText& formula, const Mission& mission,
                     const std::vector<Definition>& definitions) {
  std::ranges::for_each(definitions, checkName);
  ParseContext context{&mission, &definitions, {}, {}, {}, 0};
  const TermId score = FormulaParser(formula, context).parseAll();
  for (const Definition& definition : definitions) {
    if (definition.mustBeUsed && !context.defined.contains(definition.name)) {
      throw InputError("{}: the formula does not use it", definition.meaning.origin);
    }
  }
  try {
    return context.terms.finish(score);
  } catch (const TermError& error) {
    throw InputError("{}: {}", formula.origin, error.what());
  }
}

}  // namespace swarmsmith
