#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/mission/mission.hpp"

namespace swarmsmith {

class Config;

/// The top-level keys of a mission file.
std::vector<std::string_view> missionKeys();

/// Also checks that the robots fit.
Mission readMission(const Config& config);

/// The same, with its `text`.
Mission resolveMission(Config config);

/// A built-in's name, or a file.
Mission loadMission(const std::string& nameOrPath);

}  // namespace swarmsmith
