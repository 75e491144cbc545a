#include "tests/reference/reference.hpp"

#include <algorithm>
#include <cmath>

#include "core/files.hpp"
#include "core/text.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith::reference {

std::filesystem::path folder() { return SWARMSMITH_REFERENCE_DIR; }
std::filesystem::path publishedFolder() { return SWARMSMITH_PUBLISHED_DIR; }

std::vector<double> Record::numbers(const std::string& column) const {
  std::vector<double> values;
  for (const std::string_view word : split(text(column), " "))
    values.push_back(std::stod(std::string(word)));
  return values;
}

std::vector<std::vector<double>> Record::table(const std::string& column, int width) const {
  std::vector<std::vector<double>> rows;
  for (const double value : numbers(column)) {
    if (rows.empty() || std::ssize(rows.back()) == width) rows.emplace_back();
    rows.back().push_back(value);
  }
  return rows;
}

std::vector<Record> readRecords(const std::filesystem::path& path) {
  const std::string text = readTextFile(path);
  const std::vector<std::string_view> lines = split(text, "\r\n");
  const std::vector<std::string_view> header = split(lines.at(0), ",");
  std::vector<Record> records;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    Record& record = records.emplace_back();
    for (const std::string_view field : splitList(line)) {
      record.fields.emplace(header.at(record.fields.size()), field);
    }
  }
  return records;
}

std::vector<Episode> Case::batch(std::size_t count) const {
  std::vector<Episode> batch;
  batch.reserve(count);
  for (std::size_t seed = 1; seed <= count; ++seed)
    batch.push_back({&mission, &model, {&controller, 1}, seed});
  return batch;
}

Agreement::Agreement(const Case& argos, const Moments& ours)
    : difference(ours.mean() - argos.mean),
      sd(std::max(ours.sd(), argos.sd)),
      standardError(sd * std::sqrt(1 / ours.count() + 1 / argos.episodes)),
      allowedBias(std::holds_alternative<Network>(argos.controller) ? 0.25 : 0.1) {}

std::vector<Case> allCases(const std::filesystem::path& folder) {
  std::vector<Case> cases;
  if (!std::filesystem::exists(folder / "cases.csv")) return cases;
  for (const Record& record : readRecords(folder / "cases.csv")) {
    const std::string& field = record.text("controller");
    cases.push_back({record.whole("case"), loadMission(record.text("mission")),
                     loadNoiseModel(record.text("model")),
                     loadController(looksLikeController(field) ? field : (folder / field).string()),
                     record.number("episodes"), record.number("mean"), record.number("sd")});
  }
  return cases;
}

}  // namespace swarmsmith::reference
