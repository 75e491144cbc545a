// Our optimisers beside the programs that they follow, which run in `tools/`. A script gets irace's
// parameter file, a budget and a seed. It prints `SEED CONTROLLER` for each episode and reads the
// score, so that no time goes to starting a simulator, and ends with `best CONTROLLER`.

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/process.hpp>
#include <cmath>

#include "bench/bench.hpp"
#include "design/design.hpp"
#include "sim/fast/fast_engine.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::bench {
namespace {

constexpr std::size_t kSeeds = 10;
constexpr std::size_t kAssessments = 500;

struct Tool {
  const char* interpreter;
  const char* script;
  const char* ourMethod;
  std::int64_t budget;
};

Controller designWith(const Tool& tool, const World& world, std::uint64_t seed) {
  namespace process = boost::process;
  const std::filesystem::path parameters =
      reference::publishedFolder() / "argos/irace-parameters.txt";
  if (!exists(parameters)) throw std::runtime_error("IRIDIA's parameter file is absent");
  process::ipstream requests;
  process::opstream answers;
  process::child child("/usr/bin/env", tool.interpreter,
                       fmt::format("{}/{}", SWARMSMITH_TOOLS_DIR, tool.script), parameters.string(),
                       std::to_string(tool.budget), std::to_string(seed),
                       process::std_out > requests, process::std_in < answers);
  std::string head;
  for (std::string text; requests >> head && std::getline(requests, text);) {
    const Controller controller = parseController(text);
    if (head == "best") {
      child.wait();
      return controller;
    }
    const std::array episode{Episode{
        world.missions.data(), world.model, {&controller, 1}, designSeed(seed, std::stoull(head))}};
    answers << fmt::format("{}\n", world.engine->scores(episode).front()) << std::flush;
  }
  throw std::runtime_error(fmt::format("{} ended without a result", tool.script));
}

struct Result {
  double score = 0;
  double seconds = 0;
};

/// One design for each seed, each on a core of its own.
template <typename Designer>
std::array<Result, kSeeds> measure(const World& world, Designer design) {
  std::array<Result, kSeeds> results;
  tbb::parallel_for(std::size_t{0}, kSeeds, [&](std::size_t index) {
    Controller controller;
    results.at(index).seconds = secondsFor([&] { controller = design(index + 1); });
    results.at(index).score = Moments(assess(world, controller, kAssessments, index + 1)).mean();
  });
  return results;
}

void compareWith(const Tool& tool) {
  const NoiseModel model = loadNoiseModel("design");
  const FastEngine engine;
  const Method method = loadMethod(tool.ourMethod);
  fmt::print("{} beside {}: mean (standard error) of {} designs of {} episodes\n", method.name,
             tool.script, kSeeds, tool.budget);
  std::array<Moments, 2> pooled;
  std::array<Moments, 2> seconds;
  for (const char* name : {"foraging", "aac", "aggregation"}) {
    const Mission mission = loadMission(name);
    const World world{{&mission, 1}, &model, &engine};
    const std::array sides{
        measure(world,
                [&](std::uint64_t seed) {
                  return designController(world, method, {tool.budget, seed}).controller();
                }),
        measure(world, [&](std::uint64_t seed) { return designWith(tool, world, seed); })};
    std::vector<double> all;
    for (const auto& side : sides) {
      for (const Result& result : side) all.push_back(result.score);
    }
    const auto [worst, best] = std::ranges::minmax(all);
    fmt::print("{:<12}", name);
    for (std::size_t side = 0; side < sides.size(); ++side) {
      Moments scores;
      for (const Result& result : sides.at(side)) {
        scores.add(result.score);
        pooled.at(side).add((result.score - worst) / (best - worst));
        seconds.at(side).add(result.seconds);
      }
      fmt::print(" {:>10.5g} ({:.3g})", scores.mean(), scores.standardError());
    }
    fmt::print("\n");
    static_cast<void>(std::fflush(stdout));
  }
  const auto& [ours, theirs] = pooled;
  const double error = std::hypot(ours.standardError(), theirs.standardError());
  fmt::print("normalised: {:.3f} and {:.3f}, a difference of {:+.2f} standard errors\n",
             ours.mean(), theirs.mean(), (ours.mean() - theirs.mean()) / error);
  fmt::print("seconds per design: {:.2f} and {:.1f}, a ratio of {:.1f}\n", seconds[0].mean(),
             seconds[1].mean(), seconds[1].mean() / seconds[0].mean());
}

}  // namespace

void irace() { compareWith({"Rscript", "irace.R", "chocolate", 5000}); }
void smac() { compareWith({"python", "smac3.py", "schwarzwaelder3", 1000}); }

}  // namespace swarmsmith::bench
