#pragma once

#include "core/simd_target.hpp"
#include "sim/engine.hpp"
#include "sim/fast/mover.hpp"

namespace swarmsmith {

/// Sorts episodes into bundles that share vector lanes, and runs the bundles in parallel.
class FastEngine : public Engine {
 public:
  /// `target` must be one of `supportedSimdTargets()`. Given `movers`, those move the bodies.
  explicit FastEngine(SimdTarget target = defaultSimdTarget(), MoverFactory movers = {})
      : target_(target), movers_(std::move(movers)) {}

  [[nodiscard]] std::string revision() const override;

 private:
  [[nodiscard]] std::vector<Outcome> simulate(std::span<const Episode> episodes,
                                              const EpisodeCounter& onFinished) const override;

  SimdTarget target_;
  MoverFactory movers_;
};

}  // namespace swarmsmith
