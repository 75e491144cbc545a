#include "interop/tracking/resampling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "interop/tracking/misdetections.hpp"

namespace swarmsmith {
namespace {

constexpr double kTickS = 1.0 / epuck::kTicksPerSecond;
/// Times this close are one. A double holds today's date to a quarter of it.
constexpr double kInstantS = 1e-6;
constexpr double kSlowestPeriodS = 0.5;

/// One robot's fixes around the mission, timed from its start.
struct RobotTrack {
  std::string name;
  std::vector<Fix> fixes;
};

class Resampler {
 public:
  Resampler(const Tracks& tracks, const Mission& mission, const Timing& timing,
            const std::string& origin)
      : mission_(&mission),
        origin_(&origin),
        longestGapS_(timing.longestGapS),
        durationS_(mission.ticks * kTickS),
        sides_(sidesOf(mission.arena.corners)) {
    chooseRobots(tracks, findStart(tracks, timing));
    findPeriod();
    checkFrame();
  }

  Resampling run() && {
    result_.trajectory.resize(static_cast<std::size_t>(mission_->ticks));
    for (const RobotTrack& robot : robots_) {
      const std::vector<Fix> fixes = withoutMisdetections(robot.fixes, sides_);
      result_.misdetections += robot.fixes.size() - fixes.size();
      follow(robot, fixes);
    }
    return std::move(result_);
  }

 private:
  double findStart(const Tracks& tracks, const Timing& timing) {
    double firstS = HUGE_VAL;
    double lastS = -HUGE_VAL;
    for (const auto& [name, fixes] : tracks) {
      firstS = std::min(firstS, fixes.front().timeS);
      lastS = std::max(lastS, fixes.back().timeS);
    }
    const double startS = timing.startS.value_or(firstS);
    if (firstS - startS > kTickS + longestGapS_ + kInstantS) {
      throw InputError(
          "{}: the log begins {:.10g} s after the mission's start; give the time of the start with "
          "--start, or use --start first",
          *origin_, firstS - startS);
    }
    if (lastS - startS < durationS_ - longestGapS_ - kInstantS) {
      throw InputError(
          "{}: the log ends {:.6g} s after the start, but the mission lasts {:.6g} s; check "
          "--start and --time-units, or use --set duration=...",
          *origin_, lastS - startS, durationS_);
    }
    result_.surplusS = std::max(0.0, lastS - startS - durationS_);
    return startS;
  }

  /// Those that are seen during the mission, with 2 before 10.
  void chooseRobots(const Tracks& tracks, double startS) {
    constexpr std::size_t kMostListed = 40;
    std::vector<std::string> counts;
    for (const auto& [name, fixes] : tracks) {
      const auto from = std::ranges::lower_bound(fixes, startS, {}, &Fix::timeS);
      const auto to =
          std::ranges::upper_bound(fixes, startS + durationS_ + kInstantS, {}, &Fix::timeS);
      if (from == to) continue;
      if (counts.size() < kMostListed)
        counts.push_back(fmt::format("{} {}", inQuotes(name), to - from));
      RobotTrack& robot = robots_.emplace_back(RobotTrack{name, {from, to}});
      // A fix on either side serves the first and the last ticks.
      if (from != fixes.begin() && startS - from[-1].timeS < longestGapS_)
        robot.fixes.insert(robot.fixes.begin(), from[-1]);
      if (to != fixes.end() && to->timeS - to[-1].timeS < longestGapS_) robot.fixes.push_back(*to);
      for (Fix& fix : robot.fixes) fix.timeS -= startS;
    }
    if (std::ssize(robots_) != mission_->robots) {
      throw InputError(
          "{}: it shows {} robots during the mission, which has {}; leave false ids out with "
          "--ignore, or use --set robots=N\n  fixes by robot: {}",
          *origin_, robots_.size(), mission_->robots, fmt::join(counts, ", "));
    }
    std::ranges::stable_sort(robots_, {},
                             [](const RobotTrack& robot) { return robot.name.size(); });
  }

  /// The median time between two fixes.
  void findPeriod() {
    std::vector<double> intervals;
    for (const RobotTrack& robot : robots_) {
      for (std::size_t fix = 1; fix < robot.fixes.size(); ++fix)
        intervals.push_back(robot.fixes[fix].timeS - robot.fixes[fix - 1].timeS);
    }
    if (intervals.empty()) return;
    const auto middle = intervals.begin() + std::ssize(intervals) / 2;
    std::ranges::nth_element(intervals, middle);
    periodS_ = *middle;
    if (periodS_ > std::max(kSlowestPeriodS, longestGapS_ / 2) + kInstantS) {
      throw InputError(
          "{}: its fixes are {:.6g} s apart; if its times are not seconds, give --time-units, and "
          "else a --max-gap of twice that",
          *origin_, periodS_);
    }
  }

  /// Too many fixes outside the arena to be misdetections, or too little room for the robots.
  void checkFrame() {
    std::vector<Point> positions;
    for (const RobotTrack& robot : robots_) {
      for (const Fix& fix : robot.fixes) positions.push_back(fix.position);
    }
    const Rectangle extent = result_.extent = boundsOf(positions);
    const auto outside = std::ranges::count_if(
        positions, [&](Point position) { return !couldBeInside(sides_, position); });
    constexpr double kDiameterM = 2 * epuck::kRadiusM;
    const bool isCramped = (extent.size.x + kDiameterM) * (extent.size.y + kDiameterM) <
                           0.7 * mission_->robots * kDiameterM * kDiameterM;
    if (!isCramped && outside <= std::ssize(positions) / 20) return;
    throw InputError(
        "{}: its positions run from ({:.4g}, {:.4g}) to ({:.4g}, {:.4g}) m, {}; check --units and "
        "--origin",
        *origin_, extent.lowest().x, extent.lowest().y, extent.highest().x, extent.highest().y,
        isCramped ? "where the robots cannot fit"
                  : fmt::format("and {} are outside the arena", outside));
  }

  void bridge(const RobotTrack& robot, double fromS, double lengthS) {
    if (lengthS > longestGapS_ + kInstantS) {
      const auto rejected = std::ranges::count_if(robot.fixes, [&](const Fix& fix) {
        return fix.timeS > fromS + kInstantS && fix.timeS < fromS + lengthS - kInstantS;
      });
      throw InputError(
          "{}: robot {} is not seen for {:.4g} s, from {:.6g} s into the mission{}; gaps of more "
          "than --max-gap {} s are not bridged",
          *origin_, inQuotes(robot.name), lengthS, fromS,
          rejected == 0
              ? ""
              : fmt::format(", but for {} fixes outside the arena or beyond its reach", rejected),
          longestGapS_);
    }
    if (lengthS > 1.5 * std::max(periodS_, kTickS))
      result_.dropouts.push_back({robot.name, fromS, lengthS});
  }

  void follow(const RobotTrack& robot, const std::vector<Fix>& fixes) {
    if (fixes.empty())
      throw InputError("{}: robot {} is never inside the arena", *origin_, inQuotes(robot.name));
    // The first fix that is not before the tick.
    std::size_t next = 0;
    std::optional<std::size_t> bridged;
    double ticks = 0;
    for (std::vector<Point>& positions : result_.trajectory) {
      const double nowS = ++ticks / epuck::kTicksPerSecond;
      while (next < fixes.size() && fixes[next].timeS < nowS - kInstantS) ++next;
      const bool isPastLast = next == fixes.size();
      if (!isPastLast && fixes[next].timeS <= nowS + kInstantS) {
        positions.push_back(fixes[next].position);
        continue;
      }
      const double fromS = next == 0 ? 0 : fixes[next - 1].timeS;
      const double lengthS = (isPastLast ? durationS_ : fixes[next].timeS) - fromS;
      if (std::exchange(bridged, next) != next) bridge(robot, fromS, lengthS);
      // Before the first fix and after the last, the robot stays where that has it.
      const Point from = fixes[next == 0 ? 0 : next - 1].position;
      const Point to = fixes[isPastLast ? next - 1 : next].position;
      positions.push_back(from + (nowS - fromS) / lengthS * (to - from));
    }
  }

  const Mission* mission_;
  const std::string* origin_;
  double longestGapS_;
  double durationS_;
  std::vector<HalfPlane> sides_;
  double periodS_ = 0;
  std::vector<RobotTrack> robots_;
  Resampling result_;
};

}  // namespace

Resampling resample(const Tracks& tracks, const Mission& mission, const Timing& timing,
                    const std::string& origin) {
  return Resampler(tracks, mission, timing, origin).run();
}

}  // namespace swarmsmith
