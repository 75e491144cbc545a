#include "design/study/execution.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>

namespace swarmsmith {

TaskSource tasksOf(const Backlog& backlog) {
  return [&tasks = backlog.tasks(), taken = std::make_shared<std::atomic<std::size_t>>(0)] {
    const std::size_t position = (*taken)++;
    return position < tasks.size() ? std::optional(tasks[position]) : std::nullopt;
  };
}

void performTasks(const Plan& plan, const Backlog& backlog, const TaskSource& next,
                  StoreWriter& writer, const Supervision& supervision) {
  std::atomic<bool> hasIdleThreads = false;
  std::atomic<bool> hasFailed = false;
  std::exception_ptr failure;
  const auto work = [&] {
    // An engine is fastest on whole batches, so it shares one out only when threads run out of
    // tasks.
    tbb::task_arena alone(1);
    const Worker worker(backlog, writer, [&](const Engine& engine, std::span<const Episode> batch) {
      writer.checkHealth();
      if (hasFailed || (supervision.stop != nullptr && *supervision.stop)) throw Interruption();
      const auto run = [&] { return engine.run(batch, supervision.onFinished); };
      return hasIdleThreads ? run() : alone.execute(run);
    });
    while (const std::optional<std::size_t> index = next()) worker.perform(plan.task(*index));
    hasIdleThreads = true;
  };
  tbb::parallel_for(
      0, tbb::this_task_arena::max_concurrency(),
      [&](int /*thread*/) {
        try {
          // A thread that waits inside a task must not take up another thread's whole loop.
          tbb::this_task_arena::isolate(work);
        } catch (...) {
          // Left to oneTBB, it would cancel the other threads' batches half done.
          if (!hasFailed.exchange(true)) failure = std::current_exception();
        }
      },
      tbb::simple_partitioner());
  if (failure) std::rethrow_exception(failure);
}

}  // namespace swarmsmith
