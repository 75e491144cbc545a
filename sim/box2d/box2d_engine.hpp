#pragma once

#include "sim/fast/fast_engine.hpp"

namespace swarmsmith {

/// The fast engine's sensors, controllers and objectives, on rigid bodies in Box2D.
class Box2dEngine final : public FastEngine {
 public:
  Box2dEngine();

  [[nodiscard]] std::string revision() const override;
};

}  // namespace swarmsmith
