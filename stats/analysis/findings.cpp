#include "stats/analysis/findings.hpp"

#include <algorithm>
#include <unordered_set>

namespace swarmsmith {
namespace {

void addRows(const Finding& finding, std::vector<Sheet>& sheets) {
  const auto rowsOf = [&](const std::string& name) -> std::vector<Fields>& {
    const auto found = std::ranges::find(sheets, name, &Sheet::name);
    return found != sheets.end() ? found->rows : sheets.emplace_back(Sheet{name, {}}).rows;
  };
  const Fields labels =
      finding.perMission.empty() ? finding.labels : finding.labels + Fields{{"mission", "(all)"}};
  if (!finding.facts.empty()) rowsOf("results").push_back(labels + finding.facts);
  for (const Sheet& sheet : finding.sheets) {
    std::vector<Fields>& rows = rowsOf(sheet.name);
    for (const Fields& row : sheet.rows) rows.push_back(labels + row);
  }
  for (const Finding& part : finding.perMission) addRows(part, sheets);
}

}  // namespace

const Value& fieldOf(const Fields& fields, std::string_view name) {
  static const Value kMissing;
  const auto found = std::ranges::find(fields, name, &Fields::value_type::first);
  return found == fields.end() ? kMissing : found->second;
}

double numberOf(const Fields& fields, std::string_view name) {
  return realOf(fieldOf(fields, name));
}

Fields operator+(Fields first, const Fields& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Fields without(Fields fields, const Fields& others) {
  std::erase_if(fields, [&](const auto& field) { return fieldOf(others, field.first) != Value(); });
  return fields;
}

Fields estimateFields(const std::string& name, const Estimate& estimate,
                      const std::string& prefix) {
  return {{name, estimate.value}, {prefix + "low", estimate.low}, {prefix + "high", estimate.high}};
}

Value countValue(std::size_t count) { return static_cast<std::int64_t>(count); }

std::string fieldsText(const Fields& fields) {
  std::string text;
  for (const auto& [name, value] : fields)
    text += (text.empty() ? "" : ", ") + name + '=' + toText(value);
  return text;
}

void Findings::addNote(const std::string& note) {
  constexpr std::size_t kMostNotes = 20;
  if (notes.size() > kMostNotes || std::ranges::count(notes, note) > 0) return;
  notes.push_back(notes.size() == kMostNotes ? "There are more such notes." : note);
}

std::vector<Sheet> sheetsOf(const Findings& findings) {
  std::vector<Sheet> sheets;
  for (const Finding& finding : findings.items) addRows(finding, sheets);
  return sheets;
}

Fields sharedLabels(const Findings& findings) {
  Fields shared = findings.items.empty() ? Fields() : findings.items.front().labels;
  for (const Finding& finding : findings.items)
    std::erase_if(shared, [&](const auto& label) {
      return fieldOf(finding.labels, label.first) != label.second;
    });
  return shared;
}

std::vector<std::string> sentencesOf(const Findings& findings) {
  std::vector<std::string> lines = findings.notes;
  std::unordered_set<std::string> seen;
  const Fields shared = sharedLabels(findings);
  const auto add = [&](const Finding& finding) {
    const Fields own = without(finding.labels, shared);
    std::string line = own.empty() ? finding.sentence : fieldsText(own) + ": " + finding.sentence;
    if (!finding.sentence.empty() && seen.insert(line).second) lines.push_back(std::move(line));
  };
  std::ranges::for_each(findings.items, add);
  for (const Finding& finding : findings.items) std::ranges::for_each(finding.perMission, add);
  return lines;
}

std::vector<std::string> headingsOf(const Sheet& sheet) {
  std::vector<std::string> headings;
  for (const Fields& row : sheet.rows) {
    auto next = headings.begin();
    for (const auto& [name, value] : row) {
      const auto found = std::ranges::find(headings, name);
      next = std::next(found != headings.end() ? found : headings.insert(next, name));
    }
  }
  return headings;
}

std::vector<std::string> shownHeadings(const Sheet& sheet, const Fields& shared) {
  std::vector<std::string> headings = headingsOf(sheet);
  std::erase_if(headings, [&](const std::string& name) {
    const auto isBlank = [&](const Fields& row) { return toText(fieldOf(row, name)).empty(); };
    return fieldOf(shared, name) != Value() || std::ranges::all_of(sheet.rows, isBlank);
  });
  return headings;
}

}  // namespace swarmsmith
