#include "core/csv/decimal_mark.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

void replaceAll(std::string& text, std::string_view from, char to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + 1))
    text.erase(at, from.size()).insert(at, 1, to);
}

/// Without the marks between its thousands, if they are all in their places.
std::optional<std::string> ungrouped(std::string_view whole, char mark) {
  std::string digits;
  const std::size_t sign = whole.find_first_of("+-") == 0 ? 1 : 0;
  const std::size_t first = whole.find(mark);
  if (first == std::string_view::npos) return std::string(whole);
  if (first == sign || first > sign + 3 || whole[sign] == '0' || (whole.size() - first) % 4 != 0)
    return std::nullopt;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    const bool isPlace = at >= first && (at - first) % 4 == 0;
    if (isPlace != (whole[at] == mark)) return std::nullopt;
    if (!isPlace) digits += whole[at];
  }
  return digits;
}

std::optional<double> finiteNumber(std::string_view text) {
  const std::optional<double> number = parseNumber<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

}  // namespace

bool isMissing(std::string_view field) {
  constexpr std::array<std::string_view, 12> kWords{"",    "NA",  "na",   "N/A",  "n/a",  "#N/A",
                                                    "NaN", "nan", "NULL", "null", "None", "-"};
  return std::ranges::find(kWords, field) != kWords.end();
}

std::optional<double> readNumber(std::string_view field, char decimalMark) {
  if (decimalMark == '.' || field.find('.') == std::string_view::npos) {
    if (const std::optional<double> plain = finiteNumber(field)) return plain;
  }
  const char grouping = decimalMark == '.' ? ',' : '.';
  std::string text(field);
  if (field.find_first_not_of("0123456789,.-") != std::string_view::npos) {
    replaceAll(text, "\u2212", '-');
    for (const std::string_view gap : {" ", "\u00A0", "\u202F", "'", "\u2019"})
      replaceAll(text, gap, grouping);
  }
  const std::size_t mark = std::min(text.find(decimalMark), text.size());
  const std::optional<std::string> whole =
      ungrouped(std::string_view(text).substr(0, mark), grouping);
  if (!whole) return std::nullopt;
  return finiteNumber(mark == text.size() ? *whole : *whole + '.' + text.substr(mark + 1));
}

void DecimalMarkFinder::observe(std::string_view field) {
  const bool hasComma = field.find(',') != std::string_view::npos;
  const bool hasPoint = field.find('.') != std::string_view::npos;
  if (!hasComma && !hasPoint) {
    hasPlainHundreds_ = hasPlainHundreds_ || (field.size() == 3 && parseNumber<int>(field));
    return;
  }
  // Once the mark is known, only the other one can tell something new.
  if ((!onlyWithPoint_.empty() && !hasComma) || (!onlyWithComma_.empty() && !hasPoint)) return;
  const bool fitsPoint = readNumber(field, '.').has_value();
  const bool fitsComma = readNumber(field, ',').has_value();
  if (fitsPoint && fitsComma) {
    withEither_ = field;
  } else if (fitsPoint || fitsComma) {
    (fitsPoint ? onlyWithPoint_ : onlyWithComma_) = field;
  }
}

char DecimalMarkFinder::decide(char delimiter, const std::string& origin) const {
  if (!onlyWithPoint_.empty() && !onlyWithComma_.empty()) {
    throw InputError("{}: {} has a decimal point, and {} a decimal comma; use one of them", origin,
                     inQuotes(onlyWithPoint_), inQuotes(onlyWithComma_));
  }
  if (!onlyWithComma_.empty()) return ',';
  if (!onlyWithPoint_.empty() || withEither_.empty()) return '.';
  // Semicolons go with decimal commas. But 987 beside 1.234 suggests thousands, unless commas part
  // the fields.
  const bool hasComma = withEither_.find(',') != std::string::npos;
  if (hasComma && delimiter == ';' && !hasPlainHundreds_) return ',';
  if (!hasComma && (delimiter == ',' || !hasPlainHundreds_)) return '.';
  throw InputError(
      "{}: {} could have decimals or thousands; say which with --decimal point or "
      "--decimal comma",
      origin, inQuotes(withEither_));
}

char findDecimalMark(const CsvFile& file, std::span<const std::size_t> columns) {
  DecimalMarkFinder finder;
  file.forEachRow([&](CsvRow row, std::size_t /*line*/) {
    for (const std::size_t column : columns) finder.observe(row[column]);
  });
  return finder.decide(file.delimiter(), file.origin());
}

}  // namespace swarmsmith
