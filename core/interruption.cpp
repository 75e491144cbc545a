#include "core/interruption.hpp"

#include <csignal>
#include <mutex>

namespace swarmsmith {
namespace {

std::atomic<bool> isInterrupted = false;
std::mutex guardsMutex;
int guards = 0;

void handleWith(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM}) static_cast<void>(std::signal(signal, handler));
  // Under nohup, it stays ignored.
  if (std::signal(SIGHUP, handler) == SIG_IGN) static_cast<void>(std::signal(SIGHUP, SIG_IGN));
}

extern "C" void onInterrupt(int signal) {
  isInterrupted = true;
  // Schedulers and mpirun may send SIGTERM twice, and follow it with SIGKILL anyway.
  if (signal == SIGINT) static_cast<void>(std::signal(signal, SIG_DFL));
}

}  // namespace

InterruptionGuard::InterruptionGuard() {
  const std::scoped_lock lock(guardsMutex);
  if (guards++ == 0) handleWith(onInterrupt);
}

InterruptionGuard::~InterruptionGuard() {
  const std::scoped_lock lock(guardsMutex);
  if (--guards == 0) handleWith(SIG_DFL);
}

const std::atomic<bool>* InterruptionGuard::flag() { return &isInterrupted; }

}  // namespace swarmsmith
