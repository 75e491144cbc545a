#pragma once

#include "core/simd_target.hpp"
#include "sim/engine.hpp"

namespace swarmsmith {

/// Sorts episodes into bundles that share vector lanes, and runs the bundles in parallel.
class FastEngine final : public Engine {
 public:
  /// `target` must be one of `supportedSimdTargets()`.
  explicit FastEngine(SimdTarget target = defaultSimdTarget()) : target_(target) {}

  [[nodiscard]] std::vector<Outcome> run(std::span<const Episode> episodes,
                                         const EpisodeCounter& onFinished) const override;

 private:
  SimdTarget target_;
};

}  // namespace swarmsmith
