#include "cli/progress_bar.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

namespace swarmsmith::cli {

EpisodeCounter ProgressBar::counter() {
  if (isatty(STDERR_FILENO) == 0) return {};
  return [this](std::size_t episodes) { advance(episodes); };
}

void ProgressBar::erase() noexcept {
  if (std::exchange(isShown_, false)) static_cast<void>(std::fputs("\r\033[K", stderr));
}

void ProgressBar::advance(std::size_t episodes) {
  constexpr std::uint64_t kWidth = 20;
  constexpr std::chrono::milliseconds kRedrawEvery(100);
  const std::scoped_lock lock(mutex_);
  done_ = std::min(total_, done_ + episodes);
  const Clock::time_point now = Clock::now();
  if (now - lastDrawn_ < kRedrawEvery) return;
  lastDrawn_ = now;
  isShown_ = true;
  const double rate =
      static_cast<double>(done_) / std::chrono::duration<double>(now - start_).count();
  const long secondsLeft = std::lround(static_cast<double>(total_ - done_) / rate);
  fmt::print(stderr, "\r[{:<{}}] {}/{} episodes, {:.{}f}/s, {}:{:02} left\033[K",
             std::string(done_ * kWidth / total_, '#'), kWidth, done_, total_, rate,
             rate < 10 ? 2 : 0, secondsLeft / 60, secondsLeft % 60);
}

}  // namespace swarmsmith::cli
