#pragma once

#include <functional>
#include <optional>

#include "design/study/worker.hpp"

namespace swarmsmith {

/// The position of a task that nobody has taken yet, from any thread; nothing once there are none.
using TaskSource = std::function<std::optional<std::size_t>()>;

TaskSource tasksOf(const Backlog& backlog);

/// Performs tasks on all threads of the caller's arena, until there are no more. Throws
/// `Interruption` if it is asked to stop.
void performTasks(const Plan& plan, const Backlog& backlog, const TaskSource& next,
                  StoreWriter& writer, const Supervision& supervision);

}  // namespace swarmsmith
