#pragma once

#include <functional>

#include "cli/command.hpp"

namespace swarmsmith::cli {

Option threadsOption();

/// `--threads`, or else this process's share of the processors that it has been allotted.
int threadCount(const Arguments& arguments);

/// Runs `work` with that many threads at its disposal.
void inParallel(const Arguments& arguments, const std::function<void()>& work);

}  // namespace swarmsmith::cli
