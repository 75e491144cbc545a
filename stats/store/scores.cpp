#include "stats/store/scores.hpp"

#include <algorithm>

namespace swarmsmith {
namespace {

constexpr std::array<std::string_view, 14> kBookkeeping{
    "id",          "design",          "design_mission", "mission_text",      "model_text",
    "method_text", "controller_text", "episodes_used",  "seconds",           "seed",
    "seeds",       "engine_revision", "version",        "simulation_seconds"};

/// Rows of `scores` that follow each other and share their cell.
struct Stretch {
  std::size_t cell = 0;
  std::size_t first = 0;
  std::size_t count = 0;
};

/// By cell, and then by episode.
std::vector<Stretch> findStretches(const Hdf5File& file) {
  constexpr std::size_t kLongest = 4096;
  std::vector<Stretch> stretches;
  file.inBlocks("scores", "cell", [&](std::size_t row, std::size_t count) {
    for (const std::int64_t number : file.readAs<std::int64_t>("scores", "cell", row, count)) {
      const auto cell = static_cast<std::size_t>(number);
      if (stretches.empty() || stretches.back().cell != cell || stretches.back().count == kLongest)
        stretches.push_back({cell, row});
      ++stretches.back().count;
      ++row;
    }
  });
  std::ranges::stable_sort(stretches, {}, &Stretch::cell);
  return stretches;
}

}  // namespace

std::vector<std::string> settingColumns(const Table& table) {
  std::vector<std::string> names;
  for (const Column& column : table.columns) {
    if (std::ranges::count(kCellLabels, column.name) +
            std::ranges::count(kBookkeeping, column.name) ==
        0)
      names.push_back(column.name);
  }
  return names;
}

std::vector<std::string> labelColumns(const Table& cells) {
  std::vector<std::string> names(kCellLabels.begin(), kCellLabels.end());
  if (cells.find("design_mission") != nullptr) names.emplace_back("design_mission");
  std::ranges::move(settingColumns(cells), std::back_inserter(names));
  return names;
}

std::vector<std::string> varyingLabels(const Table& table, const RowNumbers& rows,
                                       std::span<const std::string> among) {
  std::vector<std::string> names = table.varying(rows, among);
  std::erase_if(names, [&](const std::string& name) {
    return (name == "design_model" || name == "design_engine") && table.at(name).isFlag();
  });
  return names;
}

void forEachScoreBatch(const StoreFile& store, const RowNumbers& cells,
                       const std::vector<std::string>& columns,
                       const std::function<void(std::size_t cell, const Columns&)>& visit) {
  const std::vector<Stretch> stretches = findStretches(store.hdf5());
  for (const std::size_t cell : cells) {
    for (const Stretch& stretch : std::ranges::equal_range(stretches, cell, {}, &Stretch::cell)) {
      Columns batch;
      for (const std::string& column : columns)
        batch[column] = store.hdf5().read("scores", column, stretch.first, stretch.count);
      visit(cell, batch);
    }
  }
}

}  // namespace swarmsmith
