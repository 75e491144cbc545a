#include "design/study/stored_designs.hpp"

#include <algorithm>
#include <filesystem>

#include "core/error.hpp"
#include "core/text.hpp"
#include "stats/store/scores.hpp"
#include "stats/store/snapshot.hpp"
#include "stats/table/escape.hpp"
#include "stats/table/filter.hpp"

namespace swarmsmith {
namespace {

constexpr std::array<std::string_view, 4> kPositional{"mission", "method", "budget", "run"};

/// Where the file's name ends. After the name of any file but a store, a colon starts a line
/// number.
std::optional<std::size_t> findStoreEnd(const std::string& text) {
  std::error_code ignored;
  const bool isNamedAsStore = text.ends_with(".h5");
  if (looksLikeController(text) || (!isNamedAsStore && std::filesystem::exists(text, ignored)))
    return std::nullopt;
  for (std::size_t colon = text.find(':'); colon != std::string::npos;
       colon = text.find(':', colon + 1)) {
    const std::string file = text.substr(0, colon);
    const bool isLine = parseNumber<std::size_t>(text.substr(colon + 1)).has_value();
    if (file.ends_with(".h5") || (!isLine && std::filesystem::is_regular_file(file, ignored)))
      return colon;
  }
  return isNamedAsStore ? std::optional(text.size()) : std::nullopt;
}

std::vector<std::string> filtersOf(std::string_view address, const Table& designs,
                                   const std::string& origin) {
  std::vector<std::string> filters;
  std::size_t position = 0;
  for (const std::string_view part : split(address, "/")) {
    const std::size_t equals = part.find('=');
    const bool hasKey =
        equals != std::string_view::npos &&
        (position == kPositional.size() || findColumn(designs, part.substr(0, equals)) != nullptr);
    if (!hasKey && position == kPositional.size()) {
      throw InputError("{}: found {} after mission/method/budget/run, expected KEY=VALUE", origin,
                       inQuotes(part));
    }
    filters.push_back(hasKey ? std::string(part)
                             : fmt::format("{}={}", kPositional.at(position++), part));
  }
  return filters;
}

std::string listOf(const Table& designs, RowNumbers rows) {
  constexpr std::size_t kLongestList = 20;
  designs.sort(rows, addressColumns(designs));
  const std::vector<std::string> extras = distinguishingColumns(designs, rows);
  std::string list;
  for (const std::size_t row : std::span(rows).first(std::min(rows.size(), kLongestList)))
    list += "\n  " + terminalText(addressText(addressAt(designs, row), extras));
  return rows.size() > kLongestList ? list + "\n  ..." : list;
}

}  // namespace

std::vector<std::string> addressColumns(const Table& designs) {
  std::vector<std::string> columns(kPositional.begin(), kPositional.end());
  columns.insert(columns.end(), {"design_model", "design_engine"});
  std::ranges::move(settingColumns(designs), std::back_inserter(columns));
  return columns;
}

Row addressAt(const Table& designs, std::size_t row) {
  Row address;
  for (const std::string& column : addressColumns(designs)) {
    if (const Value& value = designs.value(column, row); value != Value()) address[column] = value;
  }
  return address;
}

std::string addressText(const Row& address, std::span<const std::string> extras) {
  std::string text;
  for (const std::string_view column : kPositional) {
    const auto field = address.find(column);
    text += fmt::format("{}{}", text.empty() ? "" : "/",
                        field == address.end() ? "" : toText(field->second));
  }
  for (const std::string& column : extras) {
    if (address.contains(column)) text += fmt::format("/{}={}", column, toText(address.at(column)));
  }
  return text;
}

std::string fullAddressText(const Row& address) {
  std::vector<std::string> extras;
  for (const auto& [column, value] : address) {
    if (std::ranges::count(kPositional, column) == 0) extras.push_back(column);
  }
  return addressText(address, extras);
}

std::vector<std::string> distinguishingColumns(const Table& designs, const RowNumbers& rows) {
  const std::vector<std::string> columns = addressColumns(designs);
  return varyingLabels(designs, rows, std::span(columns).subspan(kPositional.size()));
}

std::vector<StoredDesign> storedDesigns(const StoreFile& store, const Table& designs,
                                        RowNumbers rows) {
  designs.sort(rows, addressColumns(designs));
  std::vector<StoredDesign> found;
  for (const std::size_t row : rows) {
    found.push_back({designs.text("id", row), addressAt(designs, row),
                     store.text(designs.text("controller_text", row)), store.name()});
  }
  return found;
}

std::optional<StoredDesign> findStoredDesign(const std::string& text) {
  const std::optional<std::size_t> end = findStoreEnd(text);
  if (!end) return std::nullopt;
  const StoreFile store = readStore(text.substr(0, *end));
  const Table designs = store.table("designs");
  if (designs.size() == 0) throw InputError("{} has no designs", inQuotes(store.name()));
  const std::string address = text.substr(std::min(text.size(), *end + 1));
  const std::vector<Condition> conditions =
      readConditions(designs, filtersOf(address, designs, text), text);
  RowNumbers rows = rowsWhere(designs, conditions);
  // A whole address means the design that has no further settings, if there is one.
  const auto names = [&](std::string_view column) {
    return std::ranges::count(conditions, column, &Condition::column) > 0;
  };
  if (rows.size() > 1 && std::ranges::all_of(kPositional, names)) {
    for (const std::string& column : settingColumns(designs)) {
      RowNumbers plain = rows;
      std::erase_if(plain, [&](auto row) { return designs.value(column, row) != Value(); });
      if (!names(column) && !plain.empty()) rows = std::move(plain);
    }
  }
  if (rows.empty())
    throw InputError("{}: no design has all of these; there are{}", text,
                     listOf(designs, designs.allRows()));
  if (rows.size() > 1)
    throw InputError("{}: this fits {} designs:{}", text, rows.size(), listOf(designs, rows));
  return storedDesigns(store, designs, rows).front();
}

Controller findController(const std::string& text, const std::vector<ControllerEdit>& edits) {
  const std::optional<StoredDesign> design = findStoredDesign(text);
  return design ? parseController(design->controllerText, text, edits)
                : loadController(text, edits);
}

}  // namespace swarmsmith
