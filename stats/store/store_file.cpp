#include "stats/store/store_file.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/digest.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "stats/store/journal.hpp"
#include "stats/store/owner.hpp"

namespace swarmsmith {
namespace {

constexpr const char* kFormatName = "swarmsmith store";

std::string idOfName(const std::string& kind, const std::string& name) {
  return idOfRow({{"kind", kind}, {"name", name}});
}

/// The lines of `text` that `other` lacks, each behind `mark`.
std::string linesOnlyIn(std::string_view text, std::string_view other, std::string_view mark) {
  const std::vector<std::string_view> others = split(other, "\n");
  const std::set<std::string_view> shared(others.begin(), others.end());
  std::string lines;
  for (const std::string_view line : split(text, "\n")) {
    if (!shared.contains(line)) lines += fmt::format("\n  {} {}", mark, trimmed(line));
  }
  return lines;
}

/// Appends the fields from `first` on, after making up for the rows that lacked this column.
void extend(Values& column, std::size_t rowsBefore, const Values& fields, std::size_t first) {
  std::visit(
      [&]<typename Field>(const std::vector<Field>& more) {
        if (sizeOf(column) == 0) column = std::vector<Field>();
        auto& list = std::get<std::vector<Field>>(column);
        if constexpr (std::same_as<Field, double>) list.resize(rowsBefore, std::nan(""));
        list.resize(rowsBefore);
        list.insert(list.end(), more.begin() + static_cast<std::ptrdiff_t>(first), more.end());
      },
      fields);
}

}  // namespace

StoreFile::StoreFile(const std::filesystem::path& path, Hdf5File::Mode mode,
                     const std::string& name)
    : name_(name), file_(path, mode, name) {
  if (mode == Hdf5File::Mode::kCreate) {
    file_.setAttribute("format", kFormatName);
    file_.setAttribute("format_version", kStoreFormatVersion);
    file_.setAttribute("id", uniqueToken());
  }
  if (toText(file_.attribute("format")) != kFormatName)
    throw InputError("{} is an HDF5 file, but not a swarmsmith store", inQuotes(name));
  const Value version = file_.attribute("format_version");
  if (version > Value(kStoreFormatVersion)) {
    throw InputError(
        "{} has format version {}, and this swarmsmith reads up to {}; use a newer one",
        inQuotes(name), toText(version), kStoreFormatVersion);
  }
  id_ = toText(file_.attribute("id"));
  if (version == Value() || id_.empty()) file_.failAsDamaged("it lacks its format_version or id");
}

Table StoreFile::table(const std::string& name, const std::vector<std::string>& columns) const {
  Table table;
  for (const std::string& column : columns) {
    ColumnBuilder builder;
    file_.inBlocks(name, column, [&](std::size_t first, std::size_t count) {
      const Values values = file_.read(name, column, first, count);
      if (const auto* texts = std::get_if<std::vector<std::string>>(&values)) {
        for (const std::string& text : *texts) builder.addText(text);
      } else {
        for (std::size_t row = 0; row < count; ++row) builder.add(valueAt(values, row));
      }
    });
    table.columns.push_back(std::move(builder).build(column));
  }
  return table;
}

std::string StoreFile::text(const std::string& id) const {
  const std::optional<std::size_t> position = find("texts", id);
  if (!position) file_.failAsDamaged("it lacks the text " + inQuotes(id));
  return file_.readAs<std::string>("texts", "text", *position, 1).front();
}

std::optional<std::string> StoreFile::definition(const std::string& kind,
                                                 const std::string& name) const {
  const std::optional<std::size_t> position = find("names", idOfName(kind, name));
  if (!position) return std::nullopt;
  return text(file_.readAs<std::string>("names", "text", *position, 1).front());
}

bool StoreFile::agreesWith(std::span<const NamedDefinition> definitions) const {
  bool hasAll = true;
  for (const auto& [kind, name, wanted] : definitions) {
    const std::optional<std::string> stored = definition(kind, name);
    hasAll = hasAll && stored;
    if (!stored || *stored == wanted) continue;
    const std::string difference =
        linesOnlyIn(*stored, wanted, "stored:") + linesOnlyIn(wanted, *stored, "now:   ");
    throw InputError(
        "{} has another definition of the {} {}, and results of the two must not mix; undo the "
        "change, or use another {}store{}",
        inQuotes(name_), kind, inQuotes(name),
        kind == "engine" || kind == "setting" ? "" : "name or ",
        difference.empty() ? "\n  its lines are in another order" : difference);
  }
  return hasAll;
}

std::optional<std::size_t> StoreFile::find(const std::string& table, const std::string& id) const {
  const Positions& positions = positionsIn(table);
  const auto found = positions.find(digestOf(id));
  return found == positions.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::int64_t>& StoreFile::countEpisodes() const {
  if (episodeCounts_) return *episodeCounts_;
  std::vector<std::int64_t> counts(file_.rowCount("cells"));
  file_.inBlocks("scores", "cell", [&](std::size_t first, std::size_t count) {
    for (const std::int64_t cell : file_.readAs<std::int64_t>("scores", "cell", first, count)) {
      if (cell < 0 || cell >= std::ssize(counts)) file_.failAsDamaged("a score has no cell");
      ++counts[static_cast<std::size_t>(cell)];
    }
  });
  return episodeCounts_.emplace(std::move(counts));
}

void StoreFile::define(std::span<const NamedDefinition> definitions) {
  Record record;
  for (const auto& [kind, name, meaning] : definitions) {
    const std::string textId = record.addText(meaning);
    record.entries.push_back(
        {"names",
         {{"id", idOfName(kind, name)}, {"kind", kind}, {"name", name}, {"text", textId}}});
  }
  add(record);
}

bool StoreFile::add(const Record& record) {
  NewRows rows;
  for (const Entry& entry : record.entries) {
    if (!insert(entry.table, entry.row, rows).second) continue;
    for (const auto& [table, row] : entry.details) rows[table].push_back(row);
  }

  std::vector<std::int64_t>& counts = countEpisodes();
  bool isWhole = true;
  Columns scores;
  std::vector<std::int64_t> cells;
  std::vector<std::int64_t> episodes;
  for (const ScoreBatch& batch : record.batches) {
    const auto [cell, isNew] = insert("cells", batch.cell, rows);
    if (isNew) counts.push_back(0);
    const std::int64_t known = counts[cell] - batch.firstEpisode;
    const auto size = static_cast<std::int64_t>(sizeOf(batch.columns.at("score")));
    isWhole = isWhole && known >= 0;
    if (known < 0 || known >= size) continue;
    for (const auto& [name, fields] : batch.columns)
      extend(scores[name], cells.size(), fields, static_cast<std::size_t>(known));
    while (counts[cell] < batch.firstEpisode + size) episodes.push_back(counts[cell]++);
    cells.resize(episodes.size(), static_cast<std::int64_t>(cell));
  }

  for (const auto& [table, added] : rows) file_.append(table, columnsOf(added));
  if (cells.empty()) return isWhole;
  for (auto& [name, column] : scores) extend(column, cells.size(), Values(column), sizeOf(column));
  scores["cell"] = std::move(cells);
  scores["episode"] = std::move(episodes);
  file_.append("scores", scores);
  return isWhole;
}

std::optional<std::vector<std::filesystem::path>> StoreFile::absorb(
    std::vector<std::filesystem::path> records) {
  std::vector<std::filesystem::path> absorbed;
  // One writer's episodes may follow on another's, whose record comes later.
  for (std::size_t before = 0; records.size() != std::exchange(before, records.size());) {
    for (const std::filesystem::path& path : std::exchange(records, {})) {
      const std::optional<Record> record = Journal::read(path);
      if (!record) return std::nullopt;
      (add(*record) ? absorbed : records).push_back(path);
    }
  }
  return absorbed;
}

StoreFile::Positions& StoreFile::positionsIn(const std::string& table) const {
  const auto [entry, isNew] = positions_.try_emplace(table);
  Positions& positions = entry->second;
  if (!isNew) return positions;
  file_.inBlocks(table, "id", [&](std::size_t first, std::size_t count) {
    for (const std::string& id : file_.readAs<std::string>(table, "id", first, count)) {
      if (!positions.emplace(digestOf(id), first++).second)
        file_.failAsDamaged(fmt::format("two rows of {} have the id {}", table, inQuotes(id)));
    }
  });
  return positions;
}

std::pair<std::size_t, bool> StoreFile::insert(const std::string& table, const Row& row,
                                               NewRows& rows) {
  Positions& positions = positionsIn(table);
  const auto [entry, isNew] =
      positions.try_emplace(digestOf(toText(row.at("id"))), positions.size());
  if (isNew) rows[table].push_back(row);
  return {entry->second, isNew};
}

}  // namespace swarmsmith
