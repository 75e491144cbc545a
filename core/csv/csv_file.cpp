#include "core/csv/csv_file.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <memory>
#include <set>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

constexpr std::size_t kOpeningRows = 100;

/// Fields of the row being read. The strings are used again for the next.
struct RowBuffer {
  std::vector<std::string> fields;
  std::size_t count = 0;
  bool dropsEmpty = false;
  bool isComplete = false;
};

void onField(void* bytes, std::size_t size, void* data) {
  RowBuffer& row = *static_cast<RowBuffer*>(data);
  std::string_view field = trimmed({static_cast<const char*>(bytes), size});
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  if (field.ends_with(kNoBreakSpace)) field.remove_suffix(kNoBreakSpace.size());
  if (field.starts_with(kNoBreakSpace)) field.remove_prefix(kNoBreakSpace.size());
  // The apostrophe that keeps a name from being a formula.
  if (field.starts_with('\'') && field.find_first_of("=+-@") == 1) field.remove_prefix(1);
  if ((field.empty() && row.dropsEmpty) || row.count > limits::kCsvColumns) return;
  if (row.count == row.fields.size()) row.fields.emplace_back();
  row.fields[row.count++] = field;
}

void onRowEnd(int /*terminator*/, void* data) { static_cast<RowBuffer*>(data)->isComplete = true; }

/// Calls `visit(fields, line)` on each row that is not empty, until it returns false. Empty fields
/// at the end are left off. Returns the line of a quote that is never closed, or 0.
template <typename Visit>
std::size_t parseRows(std::string_view text, char delimiter, Visit visit) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
  csv_set_blk_size(&parser, std::size_t{1} << 20);
  RowBuffer row{{}, 0, delimiter == ' '};
  const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  // A line at a time, so that `visit` may throw without passing through the library.
  std::size_t firstLine = 1;
  for (std::size_t line = 1; !text.empty(); ++line) {
    std::string_view piece = text.substr(0, text.find(lineEnd));
    text.remove_prefix(std::min(text.size(), piece.size() + 1));
    while (piece.ends_with('\r')) piece.remove_suffix(1);
    csv_parse(&parser, piece.data(), piece.size(), onField, nullptr, &row);
    csv_parse(&parser, "\n", 1, onField, onRowEnd, &row);
    if (!std::exchange(row.isComplete, false)) continue;
    while (row.count > 0 && row.fields[row.count - 1].empty()) --row.count;
    const CsvRow fields(row.fields.data(), std::exchange(row.count, 0));
    if (!fields.empty() && !visit(fields, firstLine)) return 0;
    firstLine = line + 1;
    if (text.empty()) return 0;
  }
  return firstLine;
}

using NumberedRow = std::pair<std::vector<std::string>, std::size_t>;

/// R's write.table has no heading for its row names. They are distinct, and quoted or whole
/// numbers; between commas, a number could also be half of one with a decimal comma.
bool startWithRowNames(std::span<const NumberedRow> rows, std::string_view text, char delimiter) {
  std::set<std::string_view> names;
  for (const auto& [fields, line] : rows) names.insert(fields[0]);
  const std::string& first = rows[0].first[0];
  const bool isQuoted =
      text.substr(0, limits::kFileBytes).find(fmt::format("\n\"{}\"{}", first, delimiter)) !=
      std::string_view::npos;
  return names.size() == rows.size() &&
         (isQuoted || (delimiter != ',' && parseNumber<std::size_t>(first)));
}

}  // namespace

CsvFile::CsvFile(std::string text, std::string origin)
    : text_(std::move(text)), origin_(std::move(origin)) {
  if (text_.find('\0') != std::string::npos)
    throw InputError("{}: this is not UTF-8 text; save it as CSV UTF-8", origin_);
}

bool CsvFile::findHeader(const HeaderTest& isHeader) {
  for (const char delimiter : {'\t', ';', ',', '|', ' '}) {
    std::vector<NumberedRow> rows;
    parseRows(std::string_view(text_).substr(0, limits::kFileBytes), delimiter,
              [&](CsvRow row, std::size_t line) {
                rows.emplace_back(std::vector(row.begin(), row.end()), line);
                return rows.size() < kOpeningRows;
              });
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const auto& [row, line] = rows[index];
      const std::span body = std::span(rows).subspan(index + 1);
      std::size_t width = 0;
      for (const auto& [fields, number] : body) width = std::max(width, fields.size());
      const bool isShort =
          width == row.size() + 1 && !row[0].empty() && startWithRowNames(body, text_, delimiter);
      if (!isHeader({row, body.empty() ? CsvRow() : body[0].first, isShort || row.size() >= width}))
        continue;
      if (row.size() > limits::kCsvColumns)
        throw InputError("{}: it has more than the limit of {} columns", origin_,
                         limits::kCsvColumns);
      delimiter_ = delimiter;
      header_ = row;
      headerLine_ = line;
      isHeaderShort_ = isShort;
      if (isHeaderShort_) header_.insert(header_.begin(), "");
      return true;
    }
  }
  return false;
}

std::vector<std::size_t> CsvFile::findColumns(std::span<const std::string> headings,
                                              std::string_view advice) {
  std::vector<std::string> keys(headings.size());
  std::ranges::transform(headings, keys.begin(), columnKey);
  const auto hasAll = [&](const HeaderCandidate& header) {
    return std::ranges::all_of(
        keys, [&](const auto& key) { return std::ranges::count(header.row, key, columnKey) > 0; });
  };
  if (!findHeader(hasAll))
    throw InputError("{}: found no header with the columns {}{}", origin_,
                     fmt::join(headings, ", "), advice);
  std::vector<std::size_t> positions;
  positions.reserve(keys.size());
  for (const std::string& key : keys) positions.push_back(findColumn(key).value_or(0));
  return positions;
}

std::optional<std::size_t> CsvFile::findColumn(std::string_view key) const {
  if (std::ranges::count(header_, key, columnKey) > 1)
    throw InputError("{}:{}: two columns of the header are called {}", origin_, headerLine_,
                     inQuotes(key));
  const auto found = std::ranges::find(header_, key, columnKey);
  if (found == header_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - header_.begin());
}

void CsvFile::forEachRow(const std::function<void(CsvRow, std::size_t line)>& visit) const {
  const CsvRow written = CsvRow(header_).subspan(isHeaderShort_ ? 1 : 0);
  std::vector<std::string> padded;
  const std::size_t openQuote = parseRows(text_, delimiter_, [&](CsvRow row, std::size_t line) {
    if (line <= headerLine_ || std::ranges::equal(row, written)) return true;
    if (row.size() > header_.size()) {
      throw InputError(
          "{}:{}: found {} fields under a header of {}; a field with {} in it needs quotes",
          origin_, line, row.size(), header_.size(), inQuotes({&delimiter_, 1}));
    }
    if (row.size() < header_.size()) {
      padded.assign(row.begin(), row.end());
      padded.resize(header_.size());
      row = padded;
    }
    visit(row, line);
    return true;
  });
  if (openQuote != 0) throw InputError("{}:{}: a quote is never closed", origin_, openQuote);
}

std::string columnKey(std::string_view heading) {
  std::string key;
  for (const char letter : heading)
    key +=
        letter == ' ' ? '_' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return key;
}

}  // namespace swarmsmith
