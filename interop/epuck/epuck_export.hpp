#pragma once

#include <filesystem>
#include <string>

#include "controllers/controller.hpp"

namespace swarmsmith {

/// What the robots need to know of their mission.
struct Deployment {
  int ticks = 120 * epuck::kTicksPerSecond;
  /// False if it has no radio, for which the controller was then not designed.
  bool listens = true;
};

/// What builds and runs an export's self-test. Each is a command, as make takes it.
struct Toolchain {
  /// If empty, make's own, which the variable CXX sets.
  std::string compiler;
  /// Empty unless the compiler builds for another processor.
  std::string emulator;
};

/// Builds the folder's self-test and runs it. Returns its verdict, and throws unless it passes.
std::string runSelfTest(const std::filesystem::path& folder, const Toolchain& toolchain);

/// Fills the folder with what a real robot needs, and validates that. Returns a sentence on the
/// result, and throws if the validation fails or cannot run.
std::string exportForEpuck(const Controller& controller, const Deployment& deployment,
                           const std::filesystem::path& folder, const Toolchain& toolchain);

}  // namespace swarmsmith
