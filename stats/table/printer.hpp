#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "stats/table/value.hpp"

namespace swarmsmith {

enum class TableFormat : std::uint8_t { kAligned, kCsv, kJson, kLatex };
inline constexpr std::array<std::string_view, 4> kTableFormatNames{"table", "csv", "json", "latex"};

/// Prints rows as they come, so that memory does not grow with their number. Text stays text in
/// every format. CSV and JSON have all the digits of a number, a plain table six, and LaTeX four.
class TablePrinter {
 public:
  TablePrinter(std::FILE* out, TableFormat format, std::vector<std::string> headings)
      : out_(out), format_(format), headings_(std::move(headings)) {}

  void add(const std::vector<Value>& row);
  void finish();

 private:
  void begin();
  void print(const std::vector<Value>& row);
  [[nodiscard]] std::string fieldText(const Value& value) const;

  std::FILE* out_;
  TableFormat format_;
  std::vector<std::string> headings_;
  /// The first rows wait here, and decide the columns' widths and alignments.
  std::vector<std::vector<Value>> opening_;
  std::vector<std::size_t> widths_;
  std::vector<bool> isText_;
  std::vector<std::string> jsonKeys_;
  bool hasBegun_ = false;
  bool hasPrintedRow_ = false;
};

}  // namespace swarmsmith
