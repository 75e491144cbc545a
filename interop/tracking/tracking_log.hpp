#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sim/mission/geometry.hpp"

namespace swarmsmith {

/// How a tracker's numbers become the mission's. The steps apply in this order.
struct LogFrame {
  /// Where the mission's origin is, in the log's units.
  Point origin;
  double metresPerUnit = 1;
  /// As in an image, whose y points down.
  bool flipsY = false;
  /// Counter-clockwise.
  double rotationRad = 0;
  double secondsPerUnit = 1;
};

/// How a log is written.
struct LogFormat {
  LogFrame frame;
  /// The headings of the time, the robot, x and y.
  std::array<std::string, 4> columns{"time", "robot", "x", "y"};
  /// Ids that are no robots.
  std::set<std::string> ignored{};
  std::optional<char> decimalMark = std::nullopt;
};

struct Fix {
  /// On the log's clock.
  double timeS = 0;
  Point position;
};

/// By the robot's name, its fixes in the order of their times.
using Tracks = std::map<std::string, std::vector<Fix>>;

struct LoggedRun {
  /// Empty unless the log has a column `episode`.
  std::string episode;
  Tracks tracks;
};

/// Reads a CSV file whose rows may be in any order. A row
/// without a position is a dropout. `origin` names the text in messages.
std::vector<LoggedRun> readTrackingLog(std::string text, const std::string& origin,
                                       const LogFormat& format = {});

}  // namespace swarmsmith
