#include "interop/argos/argos_run.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/interruption.hpp"
#include "interop/argos/write_experiment.hpp"
#include "interop/kit.hpp"
#include "interop/process.hpp"
#include "interop/tracking/resampling.hpp"

namespace swarmsmith {
namespace {

namespace fs = std::filesystem;

constexpr const char* kKitLibrary = "libswarmsmith_kit.so";

/// Another ARGoS, or other sources, give another file. Empty if the user has no cache.
fs::path cachedKit(const fs::path& argos) {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache == nullptr && home == nullptr) return {};
  std::string identity = fmt::format("{} {}", fs::canonical(argos).string(),
                                     fs::last_write_time(argos).time_since_epoch().count());
  for (const auto& [name, text] : argosKit()) identity += name + text;
  return fs::absolute(cache != nullptr ? fs::path(cache) : fs::path(home) / ".cache") /
         "swarmsmith" / fmt::format("argos-{:016x}.so", digestOf(identity));
}

/// A cache that cannot be written only costs time.
void keep(const fs::path& library, const fs::path& cached) {
  std::error_code error;
  fs::create_directories(cached.parent_path(), error);
  const fs::path draft = cached.string() + '.' + library.parent_path().filename().string();
  if (!copyFile(library, draft) && !syncToDisk(draft)) fs::rename(draft, cached, error);
  fs::remove(draft, error);
}

void buildPlugin(const fs::path& folder, const fs::path& argos) {
  const fs::path cached = cachedKit(argos);
  std::error_code ignored;
  const bool isCached = fs::exists(cached, ignored);
  Invocation make{{"make", "--silent"}, folder, std::chrono::minutes(30)};
  if (isCached) {
    fs::create_symlink(cached, folder / kKitLibrary);
    make.words.push_back(fmt::format("--assume-old={}", kKitLibrary));
  }
  runProcess(make, "cannot build the plug-in for ARGoS");
  if (!isCached && !cached.empty()) keep(folder / kKitLibrary, cached);
}

}  // namespace

double scoreInArgos(const Episode& episode) {
  const std::optional<fs::path> argos = findProgram("argos3");
  if (!argos)
    throw std::runtime_error(
        "argos3 is not on PATH; install ARGoS 3.0.0-beta48 and argos3-epuck v48");
  const InterruptionGuard guard;
  const Mission& mission = *episode.mission;
  const TemporaryFolder folder;
  folder.write(pluginFiles(episode.controllers.front()));
  folder.write({{"experiment.argos", experimentXml(mission, episode.model->member(episode.seed),
                                                   episode.seed, kPluginLibrary)}});
  buildPlugin(folder.path(), *argos);
  // The engine that calls this has the time limit.
  const ProcessOutput output =
      runProcess({{fs::absolute(*argos), "--no-color", "--config-file", "experiment.argos"},
                  folder.path(),
                  std::chrono::duration<double>::max()},
                 "ARGoS failed");
  if (!fs::exists(folder.path() / kPoseLog))
    throw std::runtime_error("ARGoS logged no poses" + output.excerpt());
  const std::string origin = "ARGoS's log";
  const std::vector<LoggedRun> runs =
      readTrackingLog(readTextFile(folder.path() / kPoseLog, limits::kCsvBytes), origin);
  return scoreTrajectory(mission,
                         resample(runs.front().tracks, mission, {0, 0}, origin).trajectory);
}

}  // namespace swarmsmith
