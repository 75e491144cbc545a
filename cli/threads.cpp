#include "cli/threads.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <thread>

#include "cli/environment.hpp"
#include "core/limits.hpp"

namespace swarmsmith::cli {

Option threadsOption() {
  return {"--threads", "N", "Never changes the result [all available]", Presence::kOptional, ""};
}

int threadCount(const Arguments& arguments) {
  if (arguments.has("--threads"))
    return static_cast<int>(arguments.whole("--threads", 1, limits::kThreads));
  // oneTBB counts the processors that the process is bound to, but not every scheduler binds.
  int threads = tbb::info::default_concurrency();
  for (const char* allotment : {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE", "NSLOTS", "NCPUS"})
    threads = std::min(threads, numberInEnvironment(allotment).value_or(threads));
  if (const std::optional<int> ranks = numberInEnvironment("OMPI_COMM_WORLD_LOCAL_SIZE")) {
    const int processors = numberInEnvironment("SLURM_CPUS_ON_NODE")
                               .value_or(static_cast<int>(std::thread::hardware_concurrency()));
    threads = std::min(threads, processors / std::max(1, *ranks));
  }
  return std::max(1, threads);
}

void inParallel(const Arguments& arguments, const std::function<void()>& work) {
  const int threads = threadCount(arguments);
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                  static_cast<std::size_t>(threads));
  tbb::task_arena(threads).execute(work);
}

}  // namespace swarmsmith::cli
