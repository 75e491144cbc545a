#pragma once

#include <tbb/task_arena.h>

#include <chrono>
#include <cstdint>

namespace swarmsmith::bench {

/// Every state-machine case on one core, beside Enki.
void speed();
/// Trees and networks beside state machines.
void architectures();
/// Every case's score beside ARGoS's.
void fidelity();
/// The same two for the Box2D engine.
void box2dSpeed();
void box2dFidelity();
/// Cost against the size of the swarm and the number of threads.
void scaling();
/// Time and quality of Chocolate designs.
void designs();
/// Every method's scores beside random search's.
void methods();
/// Each optimiser's own time, its gain from a second core, and its memory.
void optimisers();
/// Chocolate beside irace, in scores and time.
void irace();
/// Our SMAC beside SMAC3, likewise.
void smac();
/// How busy a study and two sweeps keep the cores, and what their store costs.
void studies();
/// Random controllers of each architecture, exported and validated here and on ARM.
void exports();
/// Exported designs on generated missions in an installed ARGoS, beside our scores.
void argos();

/// The missions' own twelve walls, or one of the two cheaper arenas that Enki has built in.
enum class EnkiArena : std::uint8_t { kTwelveWalls, kRound, kSquare };

/// One 120 s episode of 20 exploring e-pucks in Enki. Returns their mean path length in metres.
double runEnkiEpisode(EnkiArena arena, unsigned seed);

/// Wall-clock.
template <typename Work>
double secondsFor(Work work, int threads = 1) {
  return tbb::task_arena(threads).execute([&] {
    const auto start = std::chrono::steady_clock::now();
    static_cast<void>(work());
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  });
}

}  // namespace swarmsmith::bench
