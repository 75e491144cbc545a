#include "stats/table/printer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "stats/table/escape.hpp"

namespace swarmsmith {
namespace {

constexpr std::size_t kSampledRows = 2000;

std::string roundedText(double number, int digits) {
  const bool isLarge = std::abs(number) >= std::pow(10, digits - 1) && std::abs(number) < 1e15;
  return isLarge ? fmt::format("{:.0f}", number) : fmt::format("{:.{}g}", number, digits);
}

}  // namespace

void TablePrinter::add(const std::vector<Value>& row) {
  if (hasBegun_) {
    print(row);
    return;
  }
  opening_.push_back(row);
  if (opening_.size() == kSampledRows) begin();
}

void TablePrinter::finish() {
  if (!hasBegun_) begin();
  if (format_ == TableFormat::kJson) fmt::print(out_, "\n]\n");
  if (format_ == TableFormat::kLatex) fmt::print(out_, "\\hline\n\\end{{tabular}}\n");
}

void TablePrinter::begin() {
  hasBegun_ = true;
  std::string alignments;
  for (std::size_t column = 0; column < headings_.size(); ++column) {
    std::size_t width = fieldText(headings_[column]).size();
    bool isText = false;
    for (const std::vector<Value>& row : opening_) {
      width = std::max(width, fieldText(row[column]).size());
      isText = isText || std::holds_alternative<std::string>(row[column]);
    }
    widths_.push_back(width);
    isText_.push_back(isText);
    alignments += isText ? 'l' : 'r';
    jsonKeys_.push_back(jsonString(headings_[column]));
  }
  if (format_ == TableFormat::kLatex)
    fmt::print(out_, "\\begin{{tabular}}{{{}}}\n\\hline\n", alignments);
  if (format_ == TableFormat::kJson) {
    fmt::print(out_, "[");
  } else {
    print({headings_.begin(), headings_.end()});
  }
  if (format_ == TableFormat::kLatex) fmt::print(out_, "\\hline\n");
  for (const std::vector<Value>& row : opening_) print(row);
  opening_.clear();
}

void TablePrinter::print(const std::vector<Value>& row) {
  constexpr std::array<std::string_view, 4> kSeparators{"  ", ",", ", ", " & "};
  constexpr std::array<std::string_view, 4> kEndings{"\n", "\n", "}", " \\\\\n"};
  std::string line;
  if (format_ == TableFormat::kJson) line = hasPrintedRow_ ? ",\n  {" : "\n  {";
  hasPrintedRow_ = true;
  for (std::size_t column = 0; column < row.size(); ++column) {
    if (column > 0) line += kSeparators.at(static_cast<std::size_t>(format_));
    if (format_ == TableFormat::kJson) line += jsonKeys_[column] + ": ";
    const std::string field = fieldText(row[column]);
    if (format_ != TableFormat::kAligned) {
      line += field;
    } else {
      line += isText_[column] ? fmt::format("{:<{}}", field, widths_[column])
                              : fmt::format("{:>{}}", field, widths_[column]);
    }
  }
  if (format_ == TableFormat::kAligned) line.erase(line.find_last_not_of(' ') + 1);
  fmt::print(out_, "{}{}", line, kEndings.at(static_cast<std::size_t>(format_)));
}

std::string TablePrinter::fieldText(const Value& value) const {
  if (const auto* text = std::get_if<std::string>(&value)) {
    constexpr std::array kEscapes{terminalText, csvField, jsonString, latexText};
    return kEscapes.at(static_cast<std::size_t>(format_))(*text);
  }
  const auto* real = std::get_if<double>(&value);
  if (value == Value() || (real != nullptr && !std::isfinite(*real)))
    return format_ == TableFormat::kJson ? "null" : "";
  const bool isExact = format_ == TableFormat::kCsv || format_ == TableFormat::kJson;
  return real == nullptr || isExact ? toText(value)
                                    : roundedText(*real, format_ == TableFormat::kLatex ? 4 : 6);
}

}  // namespace swarmsmith
