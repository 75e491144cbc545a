#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>

#include "sim/engine.hpp"

namespace swarmsmith::cli {

/// Episodes done, their rate and the time left, on standard error if that is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(std::uint64_t total) : total_(total) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  /// For the engine to call.
  EpisodeCounter counter();

  /// Frees the line for other output, until the next update.
  void erase() noexcept;

 private:
  using Clock = std::chrono::steady_clock;

  void advance(std::size_t episodes);

  std::mutex mutex_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point lastDrawn_ = start_;
  bool isShown_ = false;
};

}  // namespace swarmsmith::cli
