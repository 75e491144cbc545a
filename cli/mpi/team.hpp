#pragma once

#include <cstddef>
#include <functional>
#include <optional>

namespace swarmsmith::cli {

using NextTask = std::function<std::optional<std::size_t>()>;

/// Calls `work` with a source that hands rank 0's tasks to whichever rank asks next, and returns
/// once all ranks have done so. It is in a module of its own, because loading Open MPI would slow
/// the start of every command.
extern "C" void swarmsmithWorkAsTeam(const NextTask& leaderTasks,
                                     const std::function<void(const NextTask&)>& work);

}  // namespace swarmsmith::cli
