#include <fmt/core.h>
#include <sys/resource.h>

#include "bench/bench.hpp"
#include "design/design.hpp"
#include "sim/fast/fast_engine.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::bench {
namespace {

void timeDesigns(const World& world, const Method& method) {
  constexpr std::int64_t kBudget = 100'000;
  fmt::print("A {}-episode foraging design ({}):\n", kBudget, nameOf(defaultSimdTarget()));
  double alone = 0;
  for (const int threads : {1, 2}) {
    Design design;
    const double seconds =
        secondsFor([&] { design = designController(world, method, {kBudget}); }, threads);
    if (threads == 1) alone = seconds;
    fmt::print("  threads {}: {:.1f} s, {:.2f} times one thread, {:.1f}% outside the engine\n",
               threads, seconds, alone / seconds, 100 * (1 - design.simulationTime / design.time));
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("  peak memory: {} MB\n\n", usage.ru_maxrss / 1024);
}

void compareWithPublished(const World& world, const Method& method) {
  Moments ours;
  fmt::print("Ten 50000-episode foraging designs, each scored on 1000 fresh episodes:\n ");
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const Design design = designController(world, method, {50'000, seed});
    const double score = Moments(assess(world, design.controller(), 1000, seed)).mean();
    fmt::print(" {:.1f}", score);
    ours.add(score);
  }
  fmt::print("\n  ours: mean {:.2f}, standard error {:.2f}\n", ours.mean(), ours.standardError());

  Moments published;
  for (const reference::Case& each :
       reference::casesOf<StateMachine>(reference::publishedFolder())) {
    if (each.mission.name == "foraging" && each.model.name == "design") published.add(each.mean);
  }
  if (published.count() == 0) {
    fmt::print("  published designs: skipped, their data is absent\n");
  } else {
    fmt::print("  the {} published designs, on ARGoS: mean {:.2f}, standard error {:.2f}\n",
               published.count(), published.mean(), published.standardError());
  }
}

}  // namespace

void designs() {
  const Mission mission = loadMission("foraging");
  const NoiseModel model = loadNoiseModel("design");
  const FastEngine engine;
  const Method method = loadMethod("chocolate");
  timeDesigns({{&mission, 1}, &model, &engine}, method);
  compareWithPublished({{&mission, 1}, &model, &engine}, method);
}

}  // namespace swarmsmith::bench
