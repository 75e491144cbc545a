#pragma once

#include <atomic>

namespace swarmsmith::cli {

/// While it lives, Ctrl-C or SIGTERM only raises a flag. A second Ctrl-C ends the program.
class InterruptionGuard {
 public:
  InterruptionGuard();
  InterruptionGuard(const InterruptionGuard&) = delete;
  InterruptionGuard& operator=(const InterruptionGuard&) = delete;
  ~InterruptionGuard();

  static const std::atomic<bool>* flag();
};

}  // namespace swarmsmith::cli
