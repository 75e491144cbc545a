#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "bench/bench.hpp"
#include "core/config.hpp"
#include "sim/fast/fast_engine.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::bench {
namespace {

constexpr int kRepeats = 3;

/// Foraging, with the arena and the light's reach grown to keep 20 robots' density.
Mission grownForaging(int robots) {
  const double growth = std::sqrt(robots / 20.0);
  Config config = Config::load("mission", "foraging");
  const auto set = [&](std::string_view key, double value) {
    config.set(key, fmt::format("{}", value), "scaling");
  };
  set("robots", robots);
  set("arena.side", 0.66 * growth);
  set("start.circle.radius", 1.2 * growth);
  set("lights.0.position.1", -1.25 * growth);
  set("lights.0.intensity", 5 * growth);
  return readMission(config);
}

double leastSeconds(const std::vector<Episode>& batch, int threads) {
  const FastEngine engine;
  double least = HUGE_VAL;
  for (int round = 0; round < kRepeats; ++round) {
    least = std::min(least, secondsFor([&] { return engine.scores(batch); }, threads));
  }
  return least;
}

}  // namespace

void scaling() {
  constexpr std::array kControllers{"--nstates 1 --s0 0 --rwm0 5", "--nstates 1 --s0 2",
                                    "--nstates 1 --s0 5 --rep0 3", "--nstates 1 --s0 4 --att0 3"};
  fmt::print(
      "Nanoseconds per robot and tick on one core, at equal density ({}):\n\n"
      "  robots  exploration   phototaxis    repulsion   attraction\n",
      nameOf(defaultSimdTarget()));
  reference::Case timed;
  timed.model = loadNoiseModel("design");
  for (const int robots : {5, 20, 48, 100, 1000, 10'000}) {
    timed.mission = grownForaging(robots);
    fmt::print("{:>8}", robots);
    for (const char* controller : kControllers) {
      timed.controller = parseController(controller);
      const auto batch = timed.batch(static_cast<std::size_t>(std::max(1, 3200 / robots)));
      const double robotTicks = static_cast<double>(batch.size()) * robots * timed.mission.ticks;
      fmt::print("{:13.1f}", 1e9 * leastSeconds(batch, 1) / robotTicks);
    }
    fmt::print("\n");
  }

  timed.mission = loadMission("foraging");
  const std::vector<Episode> batch = timed.batch(4000);
  fmt::print("\nTwo threads run {} episodes {:.2f} times as fast as one.\n", batch.size(),
             leastSeconds(batch, 1) / leastSeconds(batch, 2));
}

}  // namespace swarmsmith::bench
