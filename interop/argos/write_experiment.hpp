#pragma once

#include <cstdint>
#include <string>

#include "controllers/controller.hpp"
#include "core/folders.hpp"
#include "robots/noise_model.hpp"
#include "sim/mission/mission.hpp"

namespace swarmsmith {

/// Where the loop function logs the poses, in the folder that ARGoS runs in.
inline constexpr const char* kPoseLog = "poses.csv";
/// What the plug-in's Makefile builds.
inline constexpr const char* kPluginLibrary = "libswarmsmith.so";

/// The `.argos` file. The mission needs its `text`, the model must not be a family, and `library`
/// is the plug-in's path from the folder that ARGoS will run in.
std::string experimentXml(const Mission& mission, const NoiseModel& model, std::uint64_t seed,
                          const std::string& library);

/// The sources of the plug-in: the loop function, and the robots' own code with this controller.
FileSet pluginFiles(const Controller& controller);

}  // namespace swarmsmith
