#pragma once

#include <atomic>
#include <stdexcept>

namespace swarmsmith {

/// Ends work that was asked to stop.
class Interruption : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  Interruption() : std::runtime_error("interrupted") {}
};

/// While any lives, Ctrl-C, SIGTERM or SIGHUP only raises a flag. A second Ctrl-C ends the program.
class InterruptionGuard {
 public:
  InterruptionGuard();
  InterruptionGuard(const InterruptionGuard&) = delete;
  InterruptionGuard& operator=(const InterruptionGuard&) = delete;
  ~InterruptionGuard();

  static const std::atomic<bool>* flag();
};

}  // namespace swarmsmith
