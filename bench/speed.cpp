#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "bench/bench.hpp"
#include "sim/box2d/box2d_engine.hpp"
#include "tests/reference/reference.hpp"

namespace swarmsmith::bench {
namespace {

constexpr int kRounds = 5;
constexpr std::size_t kBatch = 64;
constexpr std::size_t kSingles = 8;
constexpr unsigned kEnkiEpisodes = 4;

/// Milliseconds per episode. Other load only ever adds time, so the least of the rounds counts.
struct Timing {
  double batchMs = HUGE_VAL;
  double singleMs = HUGE_VAL;

  void measure(const Engine& engine, const reference::Case& timed) {
    const std::vector<Episode> batch = timed.batch(kBatch);
    batchMs = std::min(batchMs, 1e3 * secondsFor([&] { return engine.scores(batch); }) / kBatch);
    const auto oneByOne = [&] {
      for (const Episode& episode : std::span(batch).first(kSingles)) {
        static_cast<void>(engine.scores({&episode, 1}));
      }
    };
    singleMs = std::min(singleMs, 1e3 * secondsFor(oneByOne) / kSingles);
  }
};

struct PeerTiming {
  EnkiArena arena;
  const char* name;
  double ms = HUGE_VAL;
  double pathM = 0;

  void measure() {
    for (unsigned seed = 1; seed <= kEnkiEpisodes; ++seed) {
      ms = std::min(ms, 1e3 * secondsFor([&] { pathM = runEnkiEpisode(arena, seed); }));
    }
  }
};

double geometricMean(const std::vector<Timing>& timings, double Timing::* column) {
  double logs = 0;
  for (const Timing& timing : timings) logs += std::log(timing.*column);
  return std::exp(logs / static_cast<double>(timings.size()));
}

/// Those that are as large as Enki's episode.
std::vector<reference::Case> timedCases() {
  std::vector<reference::Case> cases =
      reference::casesOf<StateMachine>(reference::folder() / "argos");
  std::erase_if(cases, [](const reference::Case& each) {
    return each.mission.robots != 20 || each.mission.ticks != 1200;
  });
  return cases;
}

constexpr std::array kPeers{PeerTiming{EnkiArena::kTwelveWalls, "twelve walls"},
                            PeerTiming{EnkiArena::kRound, "round"},
                            PeerTiming{EnkiArena::kSquare, "square"}};

}  // namespace

void box2dSpeed() {
  constexpr std::size_t kEpisodes = 4;
  const std::vector<reference::Case> cases = timedCases();
  std::vector<Timing> timings(cases.size());
  std::array peers = kPeers;
  const Box2dEngine engine;
  for (int round = 0; round < 3; ++round) {
    for (PeerTiming& peer : peers) peer.measure();
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const double seconds =
          secondsFor([&] { return engine.scores(cases[index].batch(kEpisodes)); });
      timings[index].batchMs = std::min(timings[index].batchMs, 1e3 * seconds / kEpisodes);
    }
  }
  const double meanMs = geometricMean(timings, &Timing::batchMs);
  const auto [fastest, slowest] = std::ranges::minmax(timings, {}, &Timing::batchMs);
  fmt::print(
      "Box2D on one core, over {} cases: {:.1f} ms per episode (geometric mean), from {:.1f} to "
      "{:.1f}.\n",
      cases.size(), meanMs, fastest.batchMs, slowest.batchMs);
  for (const PeerTiming& peer : peers)
    fmt::print("  Enki, {:<12} {:5.1f} ms: Box2D is {:.2f} times as fast\n", peer.name, peer.ms,
               peer.ms / meanMs);
}

void speed() {
  const std::vector<reference::Case> cases = timedCases();
  const std::vector<SimdTarget> targets = supportedSimdTargets();
  std::vector<std::vector<Timing>> timings(targets.size(), std::vector<Timing>(cases.size()));
  std::array peers = kPeers;
  for (int round = 0; round < kRounds; ++round) {
    for (PeerTiming& peer : peers) peer.measure();
    for (std::size_t target = 0; target < targets.size(); ++target) {
      for (std::size_t index = 0; index < cases.size(); ++index) {
        timings[target][index].measure(FastEngine(targets[target]), cases[index]);
      }
    }
  }

  fmt::print("Milliseconds per episode on one core, in batches of {}:\n\ncase {:<15} {:<15}",
             kBatch, "mission", "model");
  for (const SimdTarget target : targets) fmt::print("{:>8}", nameOf(target));
  for (std::size_t index = 0; index < cases.size(); ++index) {
    fmt::print("\n{:>4} {:<15} {:<15}", cases[index].id, cases[index].mission.name,
               cases[index].model.name);
    for (const std::vector<Timing>& column : timings) fmt::print("{:8.3f}", column[index].batchMs);
  }
  fmt::print("\n\nEnki's fastest episode of 20 robots and 120 s, by arena:\n");
  for (const PeerTiming& peer : peers) {
    fmt::print("  {:<12} {:5.1f} ms, {:4.1f} m driven per robot\n", peer.name, peer.ms, peer.pathM);
  }
  fmt::print(
      "\nGeometric means over the {} cases, and the batch's speed in times Enki:\n"
      "target   single ms  batch ms",
      cases.size());
  for (const PeerTiming& peer : peers) fmt::print("{:>14}", peer.name);
  for (std::size_t target = 0; target < targets.size(); ++target) {
    const double batchMs = geometricMean(timings[target], &Timing::batchMs);
    fmt::print("\n{:<8} {:9.3f} {:9.3f}", nameOf(targets[target]),
               geometricMean(timings[target], &Timing::singleMs), batchMs);
    for (const PeerTiming& peer : peers) fmt::print("{:14.0f}", peer.ms / batchMs);
  }
  fmt::print("\n\nThis machine uses {}.\n", nameOf(defaultSimdTarget()));
}

}  // namespace swarmsmith::bench
