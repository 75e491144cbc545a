#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>

#include "bench/bench.hpp"
#include "design/study/execution.hpp"
#include "design/study/study.hpp"
#include "design/study/sweep.hpp"

namespace swarmsmith::bench {
namespace {

constexpr int kCores = 2;

void measure(std::string_view name, const Plan& plan) {
  const std::filesystem::path store = fmt::format("swarmsmith-bench-{}.h5", getpid());
  const std::clock_t startClock = std::clock();
  const auto start = std::chrono::steady_clock::now();
  const auto secondsSoFar = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const Backlog backlog(plan, store);
  const double checking = secondsSoFar();
  StoreWriter writer(store, plan.definitions);
  const double working =
      secondsFor([&] { performTasks(plan, backlog, tasksOf(backlog), writer, {}); }, kCores);
  writer.finish();
  const double seconds = secondsSoFar();
  const double storing = seconds - checking - working + writer.writingTime().count();
  const double busy = static_cast<double>(std::clock() - startClock) / CLOCKS_PER_SEC / kCores;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("{:<24} {:7.1f} {:10.1f}% {:8.2f}% {:7.2f}% {:14.1f} {:14} {:9}\n", name, seconds,
             100 * busy / seconds, 100 * checking / seconds, 100 * storing / seconds,
             1e6 * seconds / static_cast<double>(backlog.left().episodes()), usage.ru_maxrss / 1024,
             file_size(store) / 1000);
  static_cast<void>(std::fflush(stdout));
  std::filesystem::remove(store);
}

/// With 100 episodes at each point.
Plan noiseSweep(std::size_t points) {
  return planSweep({Source::load("mission", "foraging"),
                    Source::load("model", "design"),
                    engineNamed("fast"),
                    {loadSubject("--nstates 1 --s0 0 --rwm0 5")},
                    {},
                    SettingGrid({readAxis({"model", "wheels", "0:0.2", "wheels"}),
                                 readAxis({"mission", "arena.side", "0.66:0.7", "side"})},
                                {}, LatinHypercube{points, 1}),
                    100,
                    1});
}

}  // namespace

void studies() {
  fmt::print("{:<24} {:>7} {:>11} {:>9} {:>8} {:>14} {:>14} {:>9}\n", "", "seconds", "cores busy",
             "checking", "storing", "us per episode", "peak MB so far", "store kB");
  measure("sweep, 100000 episodes", noiseSweep(1000));
  measure("sweep, 1000000 episodes", noiseSweep(10'000));
  measure("study, 30 designs", readStudy({R"(missions = ["aac", "foraging"]
                                              methods = ["chocolate", "cherry", "evostick"]
                                              budgets = [5000]
                                              designs = 5)",
                                          "study"}));
}

}  // namespace swarmsmith::bench
