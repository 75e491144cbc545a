#include "core/scanner.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {

Scanner::Scanner(std::string_view text, std::string origin)
    : text_(text), rest_(text), origin_(std::move(origin)) {
  skip(0);
}

bool Scanner::accept(std::string_view symbol) {
  if (!isAt(symbol)) return false;
  skip(symbol.size());
  return true;
}

void Scanner::expect(std::string_view symbol, std::string_view expected) {
  if (!accept(symbol)) failExpecting(expected.empty() ? inQuotes(symbol) : expected);
}

std::string_view Scanner::word(std::string_view extra) const {
  const auto isPart = [&](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' ||
           extra.find(letter) != std::string_view::npos;
  };
  return {rest_.begin(), std::ranges::find_if_not(rest_, isPart)};
}

std::optional<std::string_view> Scanner::quoted() {
  if (!isAt("'") && !isAt("\"")) return std::nullopt;
  const std::size_t end = rest_.find(rest_.front(), 1);
  if (end == std::string_view::npos) fail("this quote is never closed");
  const std::string_view text = rest_.substr(1, end - 1);
  skip(end + 1);
  return text;
}

std::optional<double> Scanner::number() {
  // Keeps names such as "info" from being read as infinity.
  if (rest_.substr(0, 1).find_first_of("-.0123456789") != 0) return std::nullopt;
  double value = 0;
  const char* start = std::to_address(rest_.begin());
  const auto [stop, error] = std::from_chars(start, std::to_address(rest_.end()), value);
  if (error == std::errc::result_out_of_range) fail("the number is out of range");
  if (error != std::errc{}) return std::nullopt;
  skip(static_cast<std::size_t>(stop - start));
  return value + 0.0;  // Turns -0 into 0.
}

void Scanner::fail(std::string_view problem) const {
  const std::string_view read = text_.substr(0, text_.size() - rest_.size());
  const auto lines = std::ranges::count(read, '\n');
  const std::size_t character = lines == 0 ? read.size() + 1 : read.size() - read.rfind('\n');
  throw InputError("{}: at {}character {}: {}", origin_,
                   lines == 0 ? "" : fmt::format("line {}, ", lines + 1), character, problem);
}

void Scanner::failExpecting(std::string_view expected) const {
  constexpr std::size_t kShown = 24;
  fail(fmt::format("found {}, expected {}",
                   isAtEnd() ? "the end" : inQuotes(rest_.substr(0, kShown)), expected));
}

void Scanner::skip(std::size_t characters) {
  rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(kWhiteSpace, characters)));
}

}  // namespace swarmsmith
