#include "report/figures.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "stats/analysis/summary.hpp"
#include "stats/store/scores.hpp"

namespace swarmsmith {
namespace {

constexpr std::size_t kMostFigures = 80;
constexpr std::size_t kMostBytes = 500'000;
constexpr std::size_t kMostTableRows = 400;
constexpr std::size_t kMostSentences = 10;
constexpr std::size_t kMostLines = 24;

}  // namespace

bool Section::hasRoom() {
  isCut_ = isCut_ || figures_ >= kMostFigures || bytes_ >= kMostBytes;
  return !isCut_;
}

void Section::add(const std::string& type, const std::string& title, Json content) {
  content["type"] = type;
  content["title"] = title;
  const std::size_t bytes = jsonText(content).size();
  isCut_ = isCut_ || bytes > kMostBytes / 2;
  if (!hasRoom()) return;
  bytes_ += bytes;
  if (type != "note") ++figures_;
  items_.push_back(std::move(content));
}

void Section::addFindings(const std::string& heading, const Findings& findings) {
  if (findings.items.empty() && findings.notes.empty()) return;
  add("heading", heading, Json::object());
  const std::vector<std::string> sentences = sentencesOf(findings);
  for (const std::string& sentence :
       std::span(sentences).first(std::min(sentences.size(), kMostSentences)))
    addNote(sentence);
  if (sentences.size() > kMostSentences) addNote("The command stats prints further notes.");
  const Fields shared = sharedLabels(findings);
  for (const Sheet& sheet : sheetsOf(findings)) {
    if (sheet.rows.empty()) continue;
    const std::vector<std::string> headings = shownHeadings(sheet, shared);
    Json rows = Json::array();
    for (const Fields& row :
         std::span(sheet.rows).first(std::min(sheet.rows.size(), kMostTableRows))) {
      Json& fields = rows.emplace_back(Json::array());
      for (const std::string& name : headings) fields.push_back(jsonOf(fieldOf(row, name)));
    }
    add("table", sheet.name == "results" ? "" : sheet.name,
        {{"headings", headings}, {"rows", rows}, {"omitted", sheet.rows.size() - rows.size()}});
  }
}

Json Section::json() const {
  return {{"title", title_}, {"introduction", introduction_}, {"items", items_}, {"isCut", isCut_}};
}

std::vector<Panel> panelsOf(const Question& question, const RowNumbers& cells,
                            const ColumnNames& columns) {
  std::vector<Panel> pooled;
  std::vector<Panel> single;
  for (Slice& slice : question.slicesOf(cells, varyingAmong(question, columns))) {
    std::vector<Slice> missions = question.groupsOf(slice.cells, {"mission"});
    // Only like is put beside like.
    ColumnNames groups = except(except(question.sliceColumns(), columns), question.data->settings);
    std::ranges::move(question.contestantColumns(), std::back_inserter(groups));
    const std::size_t shared =
        missions.size() - question.keepSharedMissions(slice.cells, groups).size();
    if (shared > 1) {
      const std::string name =
          shared == missions.size()
              ? fmt::format("{} missions", shared)
              : fmt::format("the {} of {} missions that all have", shared, missions.size());
      pooled.push_back(
          {titleOf(Fields{{"mission", name}} + slice.labels), std::move(slice.cells), true});
    }
    for (Slice& mission : missions)
      single.push_back({titleOf(mission.labels + slice.labels), std::move(mission.cells)});
  }
  std::ranges::move(single, std::back_inserter(pooled));
  return pooled;
}

std::string scoreAxis(const Question& question, const Panel& panel) {
  return question.scalesFor(panel.poolsMissions).isNone() ? "score" : "normalised score";
}

std::string titleOf(const Fields& labels) {
  std::string title;
  for (const auto& [name, value] : labels) {
    const bool isPlain =
        name == "mission" || name == "method" || name == "model" || name == "engine";
    title += title.empty() ? "" : ", ";
    title += isPlain ? toText(value) : name + (name == "budget" ? ' ' : '=') + toText(value);
  }
  return title;
}

ColumnNames varyingAmong(const Question& question, const ColumnNames& columns) {
  return varyingLabels(question.labels(), question.cells, columns);
}

Json linesOf(const Question& question, const Panel& panel, const std::string& column,
             const ColumnNames& series) {
  Json lines = Json::array();
  std::size_t omitted = 0;
  for (const Contestant& contestant : question.contestantsOf(panel.cells, series)) {
    if (lines.size() == kMostLines) {
      ++omitted;
      continue;
    }
    Json points = Json::array();
    for (const Slice& point : question.groupsOf(contestant.cells, {column})) {
      const auto [mean, low, high] =
          meanEstimate(Units(question, point.cells, panel.poolsMissions).values);
      points.push_back(
          {jsonOf(fieldOf(point.labels, column)), jsonOf(mean), jsonOf(low), jsonOf(high)});
    }
    lines.push_back({{"name", contestant.name}, {"points", points}});
  }
  return {{"x", column}, {"y", scoreAxis(question, panel)}, {"lines", lines}, {"omitted", omitted}};
}

}  // namespace swarmsmith
