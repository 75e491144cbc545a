#include <algorithm>
#include <set>

#include "cli/csv_options.hpp"
#include "cli/simulation.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/notes.hpp"
#include "core/text.hpp"
#include "interop/tracking/resampling.hpp"
#include "stats/table/printer.hpp"

namespace swarmsmith::cli {
namespace {

using Units = std::map<std::string_view, double>;

/// A unit's name, or its size as a number or a fraction such as 1/30.
double readUnit(const Arguments& arguments, const std::string& option, const Units& units) {
  const std::string_view text = arguments.text(option);
  if (units.contains(text)) return units.at(text);
  const std::size_t slash = std::min(text.find('/'), text.size());
  const double size =
      parseNumber<double>(text.substr(0, slash)).value_or(0) /
      (slash == text.size() ? 1 : parseNumber<double>(text.substr(slash + 1)).value_or(0));
  if (std::isfinite(size) && size > 0) return size;
  std::string names;
  for (const auto& [name, value] : units) names += fmt::format("{}, ", name);
  throw InputError("{}: found {}, expected {}or the unit's size, such as 0.002 or 1/30", option,
                   inQuotes(text), names);
}

Point readOrigin(const std::string& text) {
  const std::vector<std::string_view> parts = splitList(text);
  const auto at = [&](std::size_t index) {
    return parseNumber<double>(trimmed(parts[index])).value_or(NAN);
  };
  if (parts.size() != 2 || !std::isfinite(at(0) + at(1)))
    throw InputError("--origin: found {}, expected X,Y", inQuotes(text));
  return {at(0), at(1)};
}

LogFrame readFrame(const Arguments& arguments) {
  return {
      readOrigin(arguments.text("--origin")),
      readUnit(arguments, "--units", {{"m", 1}, {"cm", 0.01}, {"mm", 0.001}}),
      arguments.has("--flip-y"), toRadians(arguments.number("--rotate", Range::real(-360, 360))),
      readUnit(arguments, "--time-units", {{"s", 1}, {"ms", 1e-3}, {"us", 1e-6}, {"ns", 1e-9}})};
}

LogFormat readFormat(const Arguments& arguments) {
  LogFormat format{readFrame(arguments)};
  const std::vector<std::string_view> headings = splitList(arguments.text("--columns"));
  if (headings.size() != format.columns.size())
    throw InputError(
        "--columns: found {}, expected the four headings of the time, the robot, x and y",
        inQuotes(arguments.text("--columns")));
  std::ranges::transform(headings, format.columns.begin(), trimmed);
  for (const std::string& list : arguments.all("--ignore")) {
    for (const std::string_view id : splitList(list)) format.ignored.emplace(trimmed(id));
  }
  format.decimalMark = decimalMark(arguments);
  return format;
}

Timing readTiming(const Arguments& arguments, const LogFrame& frame) {
  Timing timing{std::nullopt, arguments.number("--max-gap", Range::real(0.1, limits::kDurationS))};
  if (arguments.text("--start") != "first")
    timing.startS = arguments.number("--start", Range::real(-1e30, 1e30)) * frame.secondsPerUnit;
  return timing;
}

void noteRepairs(const Resampling& resampling, const std::string& origin) {
  if (resampling.surplusS > 5)
    note(fmt::format("{}: the last {:.6g} s come after the mission, and are left out", origin,
                     resampling.surplusS));
  if (resampling.misdetections > 0)
    note(fmt::format("{}: fixes left out, as outside the arena or beyond the robot's reach: {}",
                     origin, resampling.misdetections));
  if (resampling.dropouts.empty()) return;
  std::set<std::string> robots;
  double totalS = 0;
  for (const Dropout& dropout : resampling.dropouts) {
    robots.insert(dropout.robot);
    totalS += dropout.lengthS;
  }
  const Dropout longest = std::ranges::max(resampling.dropouts, {}, &Dropout::lengthS);
  note(
      fmt::format("{}: dropouts bridged: {}, of {} robots, {:.4g} s in all; the longest is robot "
                  "{} for {:.3g} s, from {:.6g} s",
                  origin, resampling.dropouts.size(), robots.size(), totalS,
                  inQuotes(longest.robot), longest.lengthS, longest.fromS));
}

void scoreLogs(const Arguments& arguments) {
  const MissionVariant mission =
      missionAt(Source::load("mission", arguments.text("MISSION")),
                readChanges("--set", arguments.all("--set"), {"mission"}));
  const LogFormat logFormat = readFormat(arguments);
  const Timing timing = readTiming(arguments, logFormat.frame);
  const auto format = static_cast<TableFormat>(arguments.choice("--format", kTableFormatNames));
  std::vector<std::vector<Value>> rows;
  for (const std::string& path : arguments.all("LOG")) {
    for (const auto& [episode, tracks] :
         readTrackingLog(readTextFile(path, limits::kCsvBytes), path, logFormat)) {
      const std::string origin =
          episode.empty() ? path : fmt::format("{}, episode {}", path, inQuotes(episode));
      const Resampling resampling = resample(tracks, mission->thing, timing, origin);
      noteRepairs(resampling, origin);
      if (rows.empty() && (arguments.isGiven("--units") || arguments.isGiven("--origin"))) {
        const Point low = resampling.extent.lowest();
        const Point high = resampling.extent.highest();
        note(fmt::format(
            "{}: in the mission's frame, it runs from ({:.3f}, {:.3f}) to ({:.3f}, {:.3f}) m",
            origin, low.x, low.y, high.x, high.y));
      }
      rows.push_back({path, episode.empty() ? Value(std::int64_t{0}) : valueOf(episode),
                      std::ssize(resampling.dropouts),
                      scoreTrajectory(mission->thing, resampling.trajectory)});
    }
  }
  TablePrinter printer(stdout, format, {"log", "episode", "dropouts", "score"});
  for (const std::vector<Value>& row : rows) printer.add(row);
  printer.finish();
}

}  // namespace

Command scoreCommand() {
  return {
      "score",
      "Apply a mission's objective to tracking logs.",
      "  swarmsmith score foraging run-17.csv\n"
      "  swarmsmith score aac logs/*.csv --units mm --origin 1250,1250 --flip-y --start first",
      {missionArgument(),
       {"LOG", "", "CSV files with the columns time, robot, x and y", Presence::kSeveral, ""},
       {"--columns", "NAMES", "The headings of those four", Presence::kOptional, "time,robot,x,y"},
       {"--ignore", "IDS", "Leave out these ids, which are no robots", Presence::kRepeated, ""},
       {"--units", "UNIT", "Of x and y: m, cm, mm, or metres per unit", Presence::kOptional, "m"},
       {"--origin", "X,Y", "Where the mission's origin is, in those units", Presence::kOptional,
        "0,0"},
       {"--flip-y", "", "The log's y points down, as in an image", Presence::kSwitch, ""},
       {"--rotate", "DEGREES", "Then turn the log counter-clockwise", Presence::kOptional, "0"},
       {"--time-units", "UNIT", "s, ms, us, ns, or seconds per unit, such as 1/30",
        Presence::kOptional, "s"},
       {"--start", "TIME", "When the mission starts, in those units, or first", Presence::kOptional,
        "0"},
       {"--max-gap", "SECONDS", "The longest dropout to bridge", Presence::kOptional, "1"},
       setOption(),
       decimalOption(),
       {"--format", "NAME", "table, csv, json or latex", Presence::kOptional, "table"}},
      scoreLogs};
}

}  // namespace swarmsmith::cli
