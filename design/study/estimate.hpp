#pragma once

#include <chrono>

#include "design/study/backlog.hpp"

namespace swarmsmith {

/// How long one thread will take over a backlog, from a few seconds of its episodes. Random
/// controllers stand in for those that are yet to be designed.
std::chrono::duration<double> estimateTime(const Plan& plan, const Backlog& backlog);

}  // namespace swarmsmith
