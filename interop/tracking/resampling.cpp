#include "interop/tracking/resampling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

constexpr double kTickS = 1.0 / epuck::kTicksPerSecond;
/// Times this close are one. A double holds today's date to a quarter of it.
constexpr double kInstantS = 1e-6;
/// A tracker's error may put a centre this far beyond a wall.
constexpr double kFarthestOutsideM = 0.05;
constexpr double kSlowestPeriodS = 0.5;

using NamedTrack = const Tracks::value_type*;

class Resampler {
 public:
  Resampler(const Tracks& tracks, const Mission& mission, const Timing& timing,
            const std::string& origin)
      : mission_(&mission),
        origin_(&origin),
        longestGapS_(timing.longestGapS),
        durationS_(mission.ticks * kTickS) {
    for (const auto& [name, fixes] : tracks) {
      firstS_ = std::min(firstS_, fixes.front().timeS);
      lastS_ = std::max(lastS_, fixes.back().timeS);
    }
    startS_ = timing.startS.value_or(firstS_);
    checkSpan();
    chooseRobots(tracks);
    findPeriod();
  }

  Resampling run() && {
    result_.surplusS = std::max(0.0, lastS_ - startS_ - durationS_);
    result_.trajectory.resize(static_cast<std::size_t>(mission_->ticks));
    for (const NamedTrack track : robots_) follow(track->first, track->second);
    checkPositions();
    return std::move(result_);
  }

 private:
  void checkSpan() const {
    if (firstS_ - startS_ > kTickS + longestGapS_ + kInstantS) {
      throw InputError(
          "{}: the log begins {:.10g} s after the mission's start; give the time of the start with "
          "--start, or use --start first",
          *origin_, firstS_ - startS_);
    }
    if (lastS_ - startS_ < durationS_ - longestGapS_ - kInstantS) {
      throw InputError(
          "{}: the log ends {:.6g} s after the start, but the mission lasts {:.6g} s; check "
          "--start and --time-units, or use --set duration=...",
          *origin_, lastS_ - startS_, durationS_);
    }
  }

  /// Those that are seen during the mission, with 2 before 10.
  void chooseRobots(const Tracks& tracks) {
    std::vector<std::string> counts;
    for (const Tracks::value_type& track : tracks) {
      const auto fixes = std::ranges::count_if(track.second, [&](const Fix& fix) {
        return fix.timeS >= startS_ && fix.timeS <= startS_ + durationS_ + kInstantS;
      });
      if (fixes == 0) continue;
      robots_.push_back(&track);
      constexpr std::size_t kMostListed = 40;
      if (counts.size() < kMostListed)
        counts.push_back(fmt::format("{} {}", inQuotes(track.first), fixes));
    }
    if (std::ssize(robots_) != mission_->robots) {
      throw InputError(
          "{}: it shows {} robots during the mission, which has {}; if that is right, use --set "
          "robots={}\n  fixes by robot: {}",
          *origin_, robots_.size(), mission_->robots, robots_.size(), fmt::join(counts, ", "));
    }
    std::ranges::stable_sort(robots_, {}, [](NamedTrack track) { return track->first.size(); });
  }

  /// The median time between two fixes.
  void findPeriod() {
    std::vector<double> intervals;
    for (const NamedTrack track : robots_) {
      for (std::size_t fix = 1; fix < track->second.size(); ++fix)
        intervals.push_back(track->second[fix].timeS - track->second[fix - 1].timeS);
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

  void bridge(const std::string& robot, double fromS, double lengthS) {
    if (lengthS > longestGapS_ + kInstantS) {
      throw InputError(
          "{}: robot {} is not seen for {:.4g} s, from {:.6g} s into the mission; gaps of more "
          "than --max-gap {} s are not bridged",
          *origin_, inQuotes(robot), lengthS, fromS, longestGapS_);
    }
    if (lengthS > 1.5 * std::max(periodS_, kTickS))
      result_.dropouts.push_back({robot, fromS, lengthS});
  }

  void follow(const std::string& robot, const std::vector<Fix>& fixes) {
    // The first fix that is not before the tick.
    std::size_t next = 0;
    std::optional<std::size_t> bridged;
    const auto timeOf = [&](std::size_t fix) { return fixes[fix].timeS - startS_; };
    double ticks = 0;
    for (std::vector<Point>& positions : result_.trajectory) {
      const double nowS = ++ticks / epuck::kTicksPerSecond;
      while (next < fixes.size() && timeOf(next) < nowS - kInstantS) ++next;
      const bool isPastLast = next == fixes.size();
      if (!isPastLast && timeOf(next) <= nowS + kInstantS) {
        positions.push_back(fixes[next].position);
        continue;
      }
      const double fromS = next == 0 ? 0 : timeOf(next - 1);
      const double lengthS = (isPastLast ? durationS_ : timeOf(next)) - fromS;
      if (std::exchange(bridged, next) != next) bridge(robot, fromS, lengthS);
      // Before the first fix and after the last, the robot stays where that has it.
      const Point from = fixes[next == 0 ? 0 : next - 1].position;
      const Point to = fixes[isPastLast ? next - 1 : next].position;
      positions.push_back(from + (nowS - fromS) / lengthS * (to - from));
    }
  }

  void checkPositions() const {
    const std::vector<HalfPlane> sides = sidesOf(mission_->arena.corners);
    double ticks = 0;
    for (const std::vector<Point>& positions : result_.trajectory) {
      ++ticks;
      for (const Point& position : positions) {
        const auto isInside = [&](const HalfPlane& side) {
          return side.depthOf(position) >= -kFarthestOutsideM;
        };
        if (std::ranges::all_of(sides, isInside)) continue;
        throw InputError(
            "{}: {:.6g} s into the mission, robot {} is at ({:.4g}, {:.4g}) m, outside the arena; "
            "check --units and --origin",
            *origin_, ticks * kTickS,
            inQuotes(robots_[static_cast<std::size_t>(&position - positions.data())]->first),
            position.x, position.y);
      }
    }
    constexpr double kDiameterM = 2 * epuck::kRadiusM;
    const Point size = boundsOf(result_.trajectory.front()).size;
    if ((size.x + kDiameterM) * (size.y + kDiameterM) <
        0.7 * mission_->robots * kDiameterM * kDiameterM) {
      throw InputError(
          "{}: the robots start within {:.2g} by {:.2g} m, where they cannot fit; check --units",
          *origin_, size.x, size.y);
    }
  }

  const Mission* mission_;
  const std::string* origin_;
  double longestGapS_;
  double durationS_;
  double firstS_ = HUGE_VAL;
  double lastS_ = -HUGE_VAL;
  double startS_ = 0;
  double periodS_ = 0;
  std::vector<NamedTrack> robots_;
  Resampling result_;
};

}  // namespace

Resampling resample(const Tracks& tracks, const Mission& mission, const Timing& timing,
                    const std::string& origin) {
  return Resampler(tracks, mission, timing, origin).run();
}

}  // namespace swarmsmith
