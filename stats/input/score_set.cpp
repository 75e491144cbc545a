#include "stats/input/score_set.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "stats/store/scores.hpp"

namespace swarmsmith {

bool ScoreSet::addSetting(const std::string& column, const RoleOf& roleOf) {
  const ColumnRole role = roleOf(column);
  if (role == ColumnRole::kOther) return false;
  (role == ColumnRole::kSetting ? settings : methodSettings).push_back(column);
  return true;
}

void ScoreSet::dropOwnDesignMissions() {
  const auto column = std::ranges::find(labels.columns, "design_mission", &Column::name);
  if (column == labels.columns.end()) return;
  const Column& missions = labels.at("mission");
  ColumnBuilder others;
  for (std::size_t cell = 0; cell < labels.size(); ++cell)
    others.add((*column)[cell] == missions[cell] ? Value() : (*column)[cell]);
  *column = std::move(others).build(column->name);
}

ScoreSet scoresOfStore(const StoreFile& store, const RoleOf& roleOf) {
  ScoreSet set;
  const Hdf5File& file = store.hdf5();
  std::vector<std::string> columns = file.columnNames("cells");
  if (columns.empty()) throw InputError("{} has no scores yet", inQuotes(store.name()));
  // These differ from cell to cell, and would take most of the time.
  for (const char* unused : {"id", "mission_text", "model_text", "seeds"})
    std::erase(columns, unused);
  set.labels = store.table("cells", columns);
  for (const std::string& column : settingColumns(set.labels)) {
    if (!set.addSetting(column, roleOf)) set.settings.push_back(column);
  }
  set.dropOwnDesignMissions();

  for (const std::int64_t count : store.episodeCounts())
    set.starts.push_back(set.starts.back() + static_cast<std::size_t>(count));
  set.scores.resize(set.starts.back());
  set.episodeKeys.resize(set.starts.back());
  std::vector<std::size_t> next = set.starts;
  file.inBlocks("scores", "score", [&](std::size_t first, std::size_t count) {
    const auto cells = file.readAs<std::int64_t>("scores", "cell", first, count);
    const auto seeds = file.readAs<std::int64_t>("scores", "seed", first, count);
    const auto scores = file.readAs<double>("scores", "score", first, count);
    for (std::size_t row = 0; row < count; ++row) {
      const std::size_t place = next[static_cast<std::size_t>(cells[row])]++;
      set.scores[place] = scores[row];
      set.episodeKeys[place] = static_cast<std::uint64_t>(seeds[row]);
    }
  });
  return set;
}

}  // namespace swarmsmith
