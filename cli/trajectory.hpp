#pragma once

#include <cstdint>
#include <filesystem>

#include "sim/engine.hpp"

namespace swarmsmith::cli {

/// The poses of `count` traced episodes, whose seeds count up from the first's, as CSV.
void saveTrajectories(const std::filesystem::path& path, const Engine& engine, Episode first,
                      std::uint64_t count);

}  // namespace swarmsmith::cli
