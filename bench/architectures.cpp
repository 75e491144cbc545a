#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "bench/bench.hpp"
#include "sim/fast/fast_engine.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::bench {
namespace {

constexpr int kTimingRounds = 5;
constexpr std::size_t kEpisodesPerBatch = 96;

/// A case, timed with one controller for the whole batch, and with one of its own for each episode
/// as in a design. Copies stand for different controllers, since the engine does not compare them.
struct TimedCase {
  reference::Case timed;
  std::vector<Controller> copies{kEpisodesPerBatch, timed.controller};
  double sharedMs = HUGE_VAL;
  double separateMs = HUGE_VAL;

  void measure() {
    std::vector<Episode> batch = timed.batch(kEpisodesPerBatch);
    const auto milliseconds = [&] {
      return 1e3 * secondsFor([&] { return FastEngine().scores(batch); }) / kEpisodesPerBatch;
    };
    sharedMs = std::min(sharedMs, milliseconds());
    for (std::size_t index = 0; index < batch.size(); ++index)
      batch[index].controllers = {&copies[index], 1};
    separateMs = std::min(separateMs, milliseconds());
  }
};

struct CaseGroup {
  std::string name;
  std::deque<TimedCase> cases;

  [[nodiscard]] double meanOf(double TimedCase::* column) const {
    double logs = 0;
    for (const TimedCase& each : cases) logs += std::log(each.*column);
    return std::exp(logs / static_cast<double>(cases.size()));
  }
};

template <typename Architecture>
CaseGroup groupOf(const std::filesystem::path& folder, std::string name) {
  CaseGroup group{std::move(name), {}};
  for (const reference::Case& each : reference::casesOf<Architecture>(folder)) {
    if (each.mission.robots == 20 && each.mission.ticks == 1200) group.cases.push_back({each});
  }
  return group;
}

void timeFolder(const std::filesystem::path& folder) {
  std::array groups{groupOf<StateMachine>(folder, "state machines"),
                    groupOf<BehaviourTree>(folder, "trees"), groupOf<Network>(folder, "networks")};
  if (groups[0].cases.empty()) return;
  for (int round = 0; round < kTimingRounds; ++round) {
    for (CaseGroup& group : groups) std::ranges::for_each(group.cases, &TimedCase::measure);
  }
  fmt::print("\n{:<15} cases   one controller   one per episode   slowest case\n",
             folder.filename().string());
  for (const CaseGroup& group : groups) {
    fmt::print("{:<15} {:>5}", group.name, group.cases.size());
    for (const auto column : {&TimedCase::sharedMs, &TimedCase::separateMs}) {
      fmt::print("   {:6.3f} ({:4.2f}x) ", group.meanOf(column),
                 group.meanOf(column) / groups[0].meanOf(column));
    }
    const TimedCase& slowest = *std::ranges::max_element(group.cases, {}, &TimedCase::sharedMs);
    fmt::print("  {:6.3f} (case {})\n", slowest.sharedMs, slowest.timed.id);
  }
}

}  // namespace

void architectures() {
  fmt::print("Milliseconds per episode on one core with {}, as geometric means over the cases:\n",
             nameOf(defaultSimdTarget()));
  timeFolder(reference::folder() / "argos");
  timeFolder(reference::publishedFolder());
}

}  // namespace swarmsmith::bench
