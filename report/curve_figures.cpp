#include <algorithm>
#include <cmath>
#include <map>

#include "report/figures.hpp"
#include "stats/analysis/summary.hpp"

namespace swarmsmith {
namespace {

constexpr std::size_t kMostLinePoints = 60;
constexpr std::size_t kMostHeatSteps = 25;
constexpr double kSampleBins = 10;

/// A column with more values than a figure can show, as a Latin hypercube has, is cut into equal
/// bins.
Column binned(const Column& column, std::size_t most) {
  const double low = realOf(column.levels.at(column.levels[0] == Value() ? 1 : 0));
  const double high = realOf(column.levels.back());
  if (column.levels.size() <= most || !(high > low)) return column;
  const double bins = column.levels.size() > 100 * most ? static_cast<double>(most) : kSampleBins;
  return mapped(column, [&](const Value& level) {
    if (level == Value()) return level;
    const double bin = std::min(bins - 1, std::floor((realOf(level) - low) / (high - low) * bins));
    return Value(std::lerp(low, high, (bin + 0.5) / bins));
  });
}

/// The question with its swept columns binned, and the others of them pooled.
class SweepView {
 public:
  SweepView(const Question& original, const ColumnNames& swept, std::size_t most)
      : data_(*original.data), question_(original) {
    for (Column& column : data_.labels.columns) {
      if (std::ranges::count(swept, column.name) > 0) column = binned(column, most);
    }
    question_.data = &data_;
    question_.pooled.insert(question_.pooled.end(), swept.begin(), swept.end());
  }
  SweepView(const SweepView&) = delete;
  SweepView& operator=(const SweepView&) = delete;
  ~SweepView() = default;

  [[nodiscard]] Question about(const RowNumbers& cells) const {
    Question narrowed = question_;
    narrowed.cells = cells;
    return narrowed;
  }

 private:
  ScoreSet data_;
  Question question_;
};

void addLines(const Question& question, const ColumnNames& keys, Section& section) {
  for (const Panel& panel : panelsOf(question, question.cells, question.sliceColumns())) {
    for (const std::string& key : question.labels().varying(panel.cells, keys)) {
      if (section.hasRoom())
        section.add("lines", panel.title,
                    linesOf(question, panel, key, question.contestantColumns()));
    }
  }
}

void addHeatMap(const Question& question, const Panel& panel, const ColumnNames& pair,
                Section& section) {
  const Table& labels = question.labels();
  const std::vector<Slice> points = question.groupsOf(panel.cells, pair);
  // Keys that go together fill only a diagonal.
  if (points.size() <= std::max(labels.countGroups(panel.cells, {pair[0]}),
                                labels.countGroups(panel.cells, {pair[1]})))
    return;
  Json cells = Json::array();
  for (const Slice& point : points) {
    cells.push_back(
        {jsonOf(fieldOf(point.labels, pair[0])), jsonOf(fieldOf(point.labels, pair[1])),
         jsonOf(Moments(Units(question, point.cells, panel.poolsMissions).values).mean())});
  }
  section.add(
      "heat", panel.title,
      {{"x", pair[0]}, {"y", pair[1]}, {"value", scoreAxis(question, panel)}, {"cells", cells}});
}

void addHeatMaps(const Question& question, const ColumnNames& keys, Section& section) {
  for (const Panel& panel : panelsOf(question, question.cells, question.sliceColumns())) {
    for (const auto& [name, cells] : question.contestantsOf(panel.cells)) {
      for (std::size_t x = 0; x < keys.size(); ++x) {
        for (std::size_t y = x + 1; y < keys.size() && section.hasRoom(); ++y)
          addHeatMap(question, {name + " on " + panel.title, cells, panel.poolsMissions},
                     {keys[x], keys[y]}, section);
      }
    }
  }
}

/// The cells by which of the columns they have, since a store may hold several sweeps.
std::map<ColumnNames, RowNumbers> sweepsIn(const Question& question, const ColumnNames& columns) {
  std::vector<const Column*> all;
  for (const std::string& name : columns) all.push_back(&question.labels().at(name));
  std::map<std::vector<bool>, RowNumbers> byPresence;
  std::vector<bool> has(all.size());
  for (const std::uint32_t cell : question.cells) {
    for (std::size_t index = 0; index < all.size(); ++index)
      has[index] = (*all[index])[cell] != Value();
    byPresence[has].push_back(cell);
  }
  std::map<ColumnNames, RowNumbers> sweeps;
  for (auto& [presence, cells] : byPresence) {
    ColumnNames keys;
    for (std::size_t index = 0; index < all.size(); ++index) {
      if (presence[index]) keys.push_back(columns[index]);
    }
    if (!keys.empty()) sweeps[keys] = std::move(cells);
  }
  return sweeps;
}

/// A method's own settings are swept in a study. All its values of them then form one line.
void addMethodLines(const Question& question, Section& section) {
  const ColumnNames keys = varyingAmong(question, question.data->methodSettings);
  for (const auto& [own, sweep] : sweepsIn(question, keys)) {
    for (const Panel& panel : panelsOf(question, sweep, question.sliceColumns())) {
      for (const std::string& key : question.labels().varying(panel.cells, own)) {
        if (section.hasRoom())
          section.add("lines", panel.title,
                      linesOf(question, panel, key, except(question.contestantColumns(), {key})));
      }
    }
  }
}

}  // namespace

Section budgetCurves(const Question& question) {
  Section section("Score against budget",
                  "Means with 95% intervals, of which very wide ones are cut at the frame.");
  const Column* budgets = question.labels().find("budget");
  if (budgets == nullptr) return section;
  RowNumbers designed = question.cells;
  std::erase_if(designed, [&](auto cell) { return !(realOf((*budgets)[cell]) > 0); });
  for (const Panel& panel :
       panelsOf(question, designed, except(question.sliceColumns(), {"budget"}))) {
    if (question.labels().countGroups(panel.cells, {"budget"}) < 2 || !section.hasRoom()) continue;
    Json figure = linesOf(question, panel, "budget", question.contestantColumns());
    figure["isLogarithmic"] = true;
    section.add("lines", panel.title, std::move(figure));
  }
  return section;
}

Section sweepFigures(const Question& question) {
  Section section("Sweeps",
                  "Means with 95% intervals, over all values of the other swept settings of the "
                  "mission, model and "
                  "controller. A setting with many values is cut into equal bins.");
  ColumnNames swept = except(varyingAmong(question, question.data->settings), question.pooled);
  std::erase_if(swept, [&](const std::string& key) { return question.labels().at(key).isFlag(); });
  if (!swept.empty()) {
    const SweepView fine(question, swept, kMostLinePoints);
    for (const auto& [keys, sweep] : sweepsIn(question, swept))
      addLines(fine.about(sweep), keys, section);
  }
  if (swept.size() > 1) {
    const SweepView coarse(question, swept, kMostHeatSteps);
    for (const auto& [keys, sweep] : sweepsIn(question, swept))
      addHeatMaps(coarse.about(sweep), keys, section);
  }
  addMethodLines(question, section);
  return section;
}

}  // namespace swarmsmith
