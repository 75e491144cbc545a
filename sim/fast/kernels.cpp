// Compiles the kernels once for each vector target. Highway includes this file again for each, so
// the .inl files have no include guards, and each may use those above it.

#include "sim/fast/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstring>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <utility>

#include "controllers/modules/compile.hpp"
#include "controllers/network/program.hpp"
#include "controllers/state_machine/interpreter.hpp"
#include "controllers/tree/program.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"
#include "sim/fast/bundling.hpp"
#include "sim/fast/grid.hpp"
#include "sim/fast/reach.hpp"
#include "sim/mission/placement.hpp"
#include "sim/objective/arithmetic.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/fast/kernels.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include <hwy/highway.h>

#if HWY_TARGET & (HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON)
HWY_BEFORE_NAMESPACE();
namespace swarmsmith::HWY_NAMESPACE {
namespace {

// clang-format off
#include "core/numbers/lanes.inl"
#include "core/numbers/pair.inl"
#include "core/numbers/functions.inl"
#include "core/numbers/containers.inl"
#include "core/numbers/table.inl"
#include "core/numbers/compaction.inl"

#include "robots/percepts.inl"
#include "controllers/modules/behaviours.inl"
#include "controllers/modules/verdicts.inl"
#include "controllers/state_machine/step.inl"
#include "controllers/tree/walk.inl"
#include "controllers/network/inputs.inl"
#include "controllers/network/step.inl"
#include "sim/objective/arithmetic.inl"

#include "sim/fast/kernels/dice.inl"
#include "sim/fast/kernels/swarm.inl"
#include "sim/fast/kernels/candidates.inl"
#include "sim/fast/kernels/peers.inl"
#include "sim/fast/kernels/shapes.inl"
#include "sim/fast/kernels/walls.inl"
#include "sim/fast/kernels/surroundings.inl"
#include "sim/fast/kernels/wall_contacts.inl"
#include "sim/fast/kernels/contacts.inl"
#include "sim/fast/kernels/wheels.inl"
#include "sim/fast/kernels/motion.inl"
#include "sim/fast/kernels/movers.inl"
#include "sim/fast/kernels/ring.inl"
#include "sim/fast/kernels/proximity.inl"
#include "sim/fast/kernels/sightline.inl"
#include "sim/fast/kernels/light.inl"
#include "sim/fast/kernels/ground.inl"
#include "sim/fast/kernels/radio.inl"
#include "sim/fast/kernels/signals.inl"
#include "sim/fast/kernels/sensors.inl"
#include "sim/fast/kernels/pilot.inl"
#include "sim/fast/kernels/machine_pilot.inl"
#include "sim/fast/kernels/tree_tables.inl"
#include "sim/fast/kernels/tree_crew.inl"
#include "sim/fast/kernels/tree_pilot.inl"
#include "sim/fast/kernels/network_pilot.inl"
#include "sim/fast/kernels/spacing.inl"
#include "sim/fast/kernels/coverage.inl"
#include "sim/fast/kernels/referee.inl"
#include "sim/fast/kernels/recorder.inl"
#include "sim/fast/kernels/bundle.inl"
// clang-format on

}  // namespace
}  // namespace swarmsmith::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace swarmsmith {

std::vector<Outcome> runBundle(SimdTarget target, std::span<const Episode> episodes,
                               const MoverFactory& movers) {
#if HWY_TARGETS & HWY_AVX3
  if (target == SimdTarget::kAvx512) return N_AVX3::runToEnd(episodes, movers);
#endif
#if HWY_TARGETS & HWY_AVX2
  if (target == SimdTarget::kAvx2) return N_AVX2::runToEnd(episodes, movers);
#endif
#if HWY_TARGETS & HWY_SSE4
  if (target == SimdTarget::kSse4) return N_SSE4::runToEnd(episodes, movers);
#endif
#if HWY_TARGETS & HWY_NEON
  if (target == SimdTarget::kNeon) return N_NEON::runToEnd(episodes, movers);
#endif
  throw std::invalid_argument("this build has no kernels for " + std::string(nameOf(target)));
}

}  // namespace swarmsmith
#endif
