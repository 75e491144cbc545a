#include "stats/analysis/printing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "stats/analysis/json.hpp"
#include "stats/table/escape.hpp"

namespace swarmsmith {
namespace {

Json objectOf(const Finding& finding) {
  Json object = jsonOf(finding.labels + finding.facts);
  if (!finding.sentence.empty()) object["note"] = finding.sentence;
  for (const Sheet& sheet : finding.sheets) {
    Json& rows = object[sheet.name] = Json::array();
    for (const Fields& row : sheet.rows) rows.push_back(jsonOf(row));
    if (sheet.name != "methods") continue;
    for (const Fields& row : sheet.rows)
      object["ranks"][toText(fieldOf(row, "method"))] = numberOf(row, "rank");
  }
  for (const Finding& part : finding.perMission) object["per_mission"].push_back(objectOf(part));
  return object;
}

void printJson(const Findings& findings, bool isAlwaysList, std::FILE* out) {
  if (findings.items.size() == 1 && !isAlwaysList) {
    fmt::print(out, "{}\n", jsonText(objectOf(findings.items.front()), 2));
    return;
  }
  fmt::print(out, "[");
  for (const Finding& finding : findings.items)
    fmt::print(out, "{}\n  {}", &finding == findings.items.data() ? "" : ",",
               jsonText(objectOf(finding)));
  fmt::print(out, "\n]\n");
}

void printSheet(const Sheet& sheet, const Fields& hidden, TableFormat format, std::FILE* out) {
  const std::vector<std::string> headings =
      format == TableFormat::kCsv ? headingsOf(sheet) : shownHeadings(sheet, hidden);
  std::vector<std::string> titles = headings;
  for (std::string& title : titles) {
    if (format == TableFormat::kLatex) std::ranges::replace(title, '_', ' ');
  }
  TablePrinter printer(out, format, titles);
  std::vector<Value> values(headings.size());
  for (const Fields& row : sheet.rows) {
    std::ranges::transform(headings, values.begin(),
                           [&](const auto& name) { return fieldOf(row, name); });
    printer.add(values);
  }
  printer.finish();
}

std::vector<Sheet> chosenSheets(const Findings& findings, const PrintOptions& options) {
  std::vector<Sheet> sheets = sheetsOf(findings);
  if (options.sheet) {
    if (std::ranges::count(sheets, *options.sheet, &Sheet::name) == 0)
      throw InputError("--table: found {}; {}", inQuotes(*options.sheet),
                       suggest(*options.sheet, namesOf(sheets)));
    std::erase_if(sheets, [&](const Sheet& sheet) { return sheet.name != *options.sheet; });
  }
  std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty(); });
  if (options.format == TableFormat::kCsv && sheets.size() > 1) sheets.resize(1);
  return sheets;
}

}  // namespace

void printFindings(const Findings& findings, const PrintOptions& options, std::FILE* out,
                   std::FILE* notes) {
  if (options.format == TableFormat::kJson) {
    if (options.sheet) throw InputError("--table has no effect on JSON, which has all tables");
    for (const std::string& note : findings.notes) fmt::print(notes, "{}\n", terminalText(note));
    printJson(findings, options.isAlwaysList, out);
    return;
  }
  const std::vector<Sheet> sheets = chosenSheets(findings, options);
  const bool isCsv = options.format == TableFormat::kCsv;
  const std::string_view mark = options.format == TableFormat::kLatex ? "% " : "";
  const Fields shared = sharedLabels(findings);
  if (!shared.empty() && !isCsv) fmt::print(out, "{}{}\n", mark, terminalText(fieldsText(shared)));
  for (const std::string& line : sentencesOf(findings))
    fmt::print(isCsv ? notes : out, "{}{}\n", mark, terminalText(line));
  for (const Sheet& sheet : sheets) {
    if (!isCsv) fmt::print(out, "\n");
    if (sheets.size() > 1) fmt::print(out, "{}{}:\n", mark, sheet.name);
    printSheet(sheet, shared, options.format, out);
  }
}

}  // namespace swarmsmith
