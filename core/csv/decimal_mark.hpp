#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/csv/csv_file.hpp"

namespace swarmsmith {

/// Empty, or a word such as NA.
bool isMissing(std::string_view field);

/// A finite number with that decimal mark, perhaps with its thousands grouped.
std::optional<double> readNumber(std::string_view field, char decimalMark);

/// Works out from a file's numbers whether its decimal mark is the point or the comma.
class DecimalMarkFinder {
 public:
  void observe(std::string_view field);

  /// It is an error, which names `origin`, if the numbers disagree or leave it open.
  [[nodiscard]] char decide(char delimiter, const std::string& origin) const;

 private:
  /// Numbers that can be read in one way only.
  std::string onlyWithPoint_;
  std::string onlyWithComma_;
  /// Such as 1,234.
  std::string withEither_;
  bool hasPlainHundreds_ = false;
};

/// That of those columns of a file.
char findDecimalMark(const CsvFile& file, std::span<const std::size_t> columns);

}  // namespace swarmsmith
