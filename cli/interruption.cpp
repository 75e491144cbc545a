#include "cli/interruption.hpp"

#include <csignal>

namespace swarmsmith::cli {
namespace {

std::atomic<bool> isInterrupted = false;

void handleWith(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM}) static_cast<void>(std::signal(signal, handler));
}

extern "C" void onInterrupt(int signal) {
  isInterrupted = true;
  // Schedulers and mpirun may send SIGTERM twice, and follow it with SIGKILL anyway.
  if (signal == SIGINT) static_cast<void>(std::signal(signal, SIG_DFL));
}

}  // namespace

InterruptionGuard::InterruptionGuard() { handleWith(onInterrupt); }
InterruptionGuard::~InterruptionGuard() { handleWith(SIG_DFL); }

const std::atomic<bool>* InterruptionGuard::flag() { return &isInterrupted; }

}  // namespace swarmsmith::cli
