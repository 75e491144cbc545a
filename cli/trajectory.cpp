#include "cli/trajectory.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "report/playback.hpp"

namespace swarmsmith::cli {

void saveTrajectories(const std::filesystem::path& path, const Engine& engine, Episode first,
                      std::uint64_t count) {
  if (const std::string problem = findTraceProblem(*first.mission); !problem.empty())
    throw InputError("--trajectory: {}", problem);
  checkWritable(path);
  const ModuleNames modules(first.controllers.front());
  writeFile(path, [&](std::ostream& file) {
    file << "episode,time,robot,x,y,heading,module\n";
    for (std::uint64_t episode = 0; episode < count && file; ++episode, ++first.seed) {
      const std::vector<Outcome> outcomes = engine.run({&first, 1}, {});
      double ticks = 0;
      for (const std::vector<RobotTick>& tick : outcomes.front().trace) {
        const double timeS = ++ticks / epuck::kTicksPerSecond;
        fmt::memory_buffer lines;
        for (const RobotTick& robot : tick) {
          // The engine's positions are floats, so these digits are all that they have.
          fmt::format_to(std::back_inserter(lines), "{},{},{},{},{},{:.5f},{}\n", episode, timeS,
                         &robot - tick.data(), static_cast<float>(robot.pose.position.x),
                         static_cast<float>(robot.pose.position.y),
                         std::remainder(robot.pose.headingRad, kTurnRad),
                         modules.all()[modules.positionOf(robot.module)]);
        }
        file.write(lines.data(), static_cast<std::streamsize>(lines.size()));
      }
    }
  });
}

}  // namespace swarmsmith::cli
