#pragma once

#include <functional>
#include <memory>
#include <span>

#include "sim/episode.hpp"

namespace swarmsmith {

/// Moves the bodies of one episode, in place of the fast engine's own contact solver.
class Mover {
 public:
  Mover() = default;
  Mover(const Mover&) = delete;
  Mover& operator=(const Mover&) = delete;
  virtual ~Mover() = default;

  /// One tick. The wheels' speeds have their noise already.
  virtual void advance(std::span<const scalar::Wheels> wheels, std::span<Pose> poses) = 0;
};

/// Called from any thread, with where the robots start.
using MoverFactory = std::function<std::unique_ptr<Mover>(const Mission&, std::span<const Pose>)>;

}  // namespace swarmsmith
