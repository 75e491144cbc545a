#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace swarmsmith {

using CsvRow = std::span<const std::string>;

struct HeaderCandidate {
  CsvRow row;
  CsvRow next;
  /// Whether it has a field above every column of the rows that follow, row names aside.
  bool spansBody = false;
};
using HeaderTest = std::function<bool(const HeaderCandidate&)>;

/// A table as people and programs save one: parted by commas, semicolons, tabs, bars or spaces, and
/// perhaps with a title, empty rows or R's row names.
class CsvFile {
 public:
  /// `origin` names the text in messages.
  CsvFile(std::string text, std::string origin);

  /// Looks among the first rows, with each delimiter.
  bool findHeader(const HeaderTest& isHeader);

  /// Finds the header that has these columns, and returns their positions. `advice` ends the
  /// message if there is none.
  std::vector<std::size_t> findColumns(std::span<const std::string> headings,
                                       std::string_view advice = "");
  /// In the header that was found. It is an error if there are two.
  [[nodiscard]] std::optional<std::size_t> findColumn(std::string_view key) const;

  [[nodiscard]] const std::string& origin() const { return origin_; }
  [[nodiscard]] char delimiter() const { return delimiter_; }
  [[nodiscard]] std::size_t headerLine() const { return headerLine_; }
  /// A column of row names has an empty name.
  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }

  /// The rows under the header that are neither empty nor the header again, each as long as it.
  /// Fields are trimmed.
  void forEachRow(const std::function<void(CsvRow, std::size_t line)>& visit) const;

 private:
  std::string text_;
  std::string origin_;
  char delimiter_ = ',';
  std::vector<std::string> header_;
  std::size_t headerLine_ = 0;
  bool isHeaderShort_ = false;
};

/// In lower case, with underscores for spaces.
std::string columnKey(std::string_view heading);

}  // namespace swarmsmith
