#include "cli/stored.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "stats/store/scores.hpp"
#include "stats/table/filter.hpp"

namespace swarmsmith::cli {

Option whereOption() {
  return {"--where", "KEY=VALUE", "Keep only these rows; also KEY=A,B or KEY!=A; may be repeated",
          Presence::kRepeated, ""};
}

void sayThatStoreIsBusy() {
  fmt::print(stderr,
             "Waiting for another writer of the store; if it was killed, this takes a minute.\n");
}

RowNumbers chosenRows(const Table& table, const Arguments& arguments, const std::string& what) {
  if (table.size() == 0) throw InputError("the file has no {}s", what);
  RowNumbers rows = rowsWhere(table, readConditions(table, arguments.all("--where"), "--where"));
  if (rows.empty()) throw InputError("--where: no {} meets all of these conditions", what);
  return rows;
}

Source findSource(const StoreFile& store, const std::string& kind, const std::string& name) {
  std::optional<std::string> text = store.definition(kind, name);
  if (text == kMeasuredModelText)
    throw InputError("{} stands for imported scores, and cannot be simulated", inQuotes(name));
  return text ? Source{kind, std::move(*text), name} : Source::load(kind, name);
}

}  // namespace swarmsmith::cli
