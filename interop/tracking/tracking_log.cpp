#include "interop/tracking/tracking_log.hpp"

#include <algorithm>
#include <array>

#include "core/csv/csv_file.hpp"
#include "core/csv/decimal_mark.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

Point inMissionFrame(Point logged, const LogFrame& frame, Point axis) {
  const Point offset = frame.metresPerUnit * (logged - frame.origin);
  const double y = frame.flipsY ? -offset.y : offset.y;
  return {axis.x * offset.x - axis.y * y, axis.y * offset.x + axis.x * y};
}

/// A tracker may well write a frame twice, but not with two positions.
void putInOrder(std::vector<Fix>& fixes, const std::string& robot, const LogFrame& frame,
                const std::string& origin) {
  std::ranges::stable_sort(fixes, {}, &Fix::timeS);
  const auto clash = std::ranges::adjacent_find(fixes, [](const Fix& a, const Fix& b) {
    return a.timeS == b.timeS && a.position != b.position;
  });
  if (clash != fixes.end()) {
    throw InputError(
        "{}: robot {} has two positions at the time {}; remove the false one, or for several runs "
        "in one file add a column `episode`",
        origin, inQuotes(robot), clash->timeS / frame.secondsPerUnit);
  }
  fixes.erase(std::ranges::unique(fixes, {}, &Fix::timeS).begin(), fixes.end());
}

}  // namespace

std::vector<LoggedRun> readTrackingLog(std::string text, const std::string& origin,
                                       const LogFormat& format) {
  const LogFrame& frame = format.frame;
  CsvFile file(std::move(text), origin);
  const std::vector<std::size_t> columns =
      file.findColumns(format.columns, "; if it has other headings, give them with --columns");
  const std::size_t robot = columns[1];
  const std::array numeric{columns[0], columns[2], columns[3]};
  const std::optional<std::size_t> episode = file.findColumn("episode");
  const char mark = format.decimalMark ? *format.decimalMark : findDecimalMark(file, numeric);

  const Point axis = unitAt(frame.rotationRad);
  std::vector<LoggedRun> runs;
  std::map<std::string, std::size_t> runOf;
  file.forEachRow([&](CsvRow row, std::size_t line) {
    if (isMissing(row[numeric[1]]) || isMissing(row[numeric[2]]) ||
        format.ignored.contains(row[robot]))
      return;
    if (row[robot].empty()) throw InputError("{}:{}: a position has no robot", origin, line);
    const auto numberAt = [&](std::size_t column) {
      if (const std::optional<double> number = readNumber(row[column], mark)) return *number;
      throw InputError("{}:{}: found {} under {}, expected a number", origin, line,
                       inQuotes(row[column]), file.header()[column]);
    };
    const auto [entry, isNew] = runOf.try_emplace(episode ? row[*episode] : "", runs.size());
    if (isNew) runs.push_back({entry->first, {}});
    runs[entry->second].tracks[row[robot]].push_back(
        {numberAt(numeric[0]) * frame.secondsPerUnit,
         inMissionFrame({numberAt(numeric[1]), numberAt(numeric[2])}, frame, axis)});
  });
  if (runs.empty()) throw InputError("{}: it has no positions", origin);
  for (LoggedRun& run : runs) {
    for (auto& [name, fixes] : run.tracks) putInOrder(fixes, name, frame, origin);
  }
  return runs;
}

}  // namespace swarmsmith
