#pragma once

#include "core/simd_target.hpp"
#include "sim/engine.hpp"

namespace swarmsmith {

/// Sorts episodes into bundles that share vector lanes, and runs the bundles in parallel.
class FastEngine final : public Engine {
 public:
  /// `target` must be one of `supportedSimdTargets()`.
  explicit FastEngine(SimdTarget target = defaultSimdTarget()) : target_(target) {}

  [[nodiscard]] std::string revision() const override;

 private:
  [[nodiscard]] std::vector<Outcome> simulate(std::span<const Episode> episodes,
                                              const EpisodeCounter& onFinished) const override;

  SimdTarget target_;
};

}  // namespace swarmsmith
