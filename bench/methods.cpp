#include <fmt/core.h>
#include <sys/resource.h>

#include <cstdio>
#include <map>

#include "bench/bench.hpp"
#include "core/builtins.hpp"
#include "core/config.hpp"
#include "design/design.hpp"
#include "sim/fast/fast_engine.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith::bench {
namespace {

/// The mean over designs of each one's mean on fresh seeds.
Moments scoreDesigns(const Mission& mission, const Method& method) {
  constexpr std::uint64_t kDesigns = 3;
  const NoiseModel model = loadNoiseModel("design");
  const FastEngine engine;
  const World world{{&mission, 1}, &model, &engine};
  Moments scores;
  for (std::uint64_t seed = 1; seed <= kDesigns; ++seed) {
    scores.add(Moments(assess(world, designController(world, method, {20'000, seed}).controller(),
                              200, seed))
                   .mean());
  }
  return scores;
}

}  // namespace

void methods() {
  const std::array missions{loadMission("foraging"), loadMission("aac")};
  fmt::print(
      "Mean (standard error) of three 20000-episode designs, beside random search on the same "
      "architecture:\n{:<18}",
      "method");
  for (const Mission& mission : missions) fmt::print("{:>18}{:>18}", mission.name, "random");
  std::map<std::string, Moments> known;
  for (const Builtin& builtin : builtinsOf("method")) {
    Config config(builtin.text, std::string(builtin.name));
    config.set("name", "any", "bench");
    const Method method = readMethod(config);
    config.set("optimiser", "random-search", "bench");
    const Method baseline = readMethod(config);
    fmt::print("\n{:<18}", builtin.name);
    for (const Mission& mission : missions) {
      for (const Method* each : {&method, &baseline}) {
        const auto [entry, isNew] = known.try_emplace(mission.name + each->listing);
        if (isNew) entry->second = scoreDesigns(mission, *each);
        fmt::print("{:>18}", fmt::format("{:.1f} ({:.1f})", entry->second.mean(),
                                         entry->second.standardError()));
      }
    }
    static_cast<void>(std::fflush(stdout));
  }
  fmt::print("\n");
}

void optimisers() {
  const Mission mission = loadMission("foraging");
  const NoiseModel model = loadNoiseModel("design");
  const FastEngine engine;
  fmt::print(
      "A 100000-episode foraging design with each optimiser ({}):\n{:<16} {:>9} {:>9} {:>6} {:>20} "
      "{:>15}\n",
      nameOf(defaultSimdTarget()), "method", "1 thread", "2 threads", "gain", "outside the engine",
      "peak MB so far");
  for (const char* name : {"cherry", "icepop", "random", "evostick", "cedrata-gp", "cedrata-ge",
                           "chocolate", "schwarzwaelder3", "schwarzwaelder2", "vanilla"}) {
    const Method method = loadMethod(name);
    const auto designWith = [&](int threads) {
      return tbb::task_arena(threads).execute(
          [&] { return designController({{&mission, 1}, &model, &engine}, method, {100'000}); });
    };
    const Design one = designWith(1);
    const Design two = designWith(2);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("{:<16} {:7.1f} s {:7.1f} s {:6.2f} {:12.1f}% {:5.1f}% {:15}\n", name,
               one.time.count(), two.time.count(), one.time / two.time,
               100 * (1 - one.simulationTime / one.time), 100 * (1 - two.simulationTime / two.time),
               usage.ru_maxrss / 1024);
    static_cast<void>(std::fflush(stdout));
  }
}

}  // namespace swarmsmith::bench
