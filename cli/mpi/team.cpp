#include "cli/mpi/team.hpp"

#include <mpi.h>

#include <chrono>
#include <cstdint>
#include <mutex>
#include <thread>

namespace swarmsmith::cli {
namespace {

constexpr int kLeader = 0;
constexpr int kTaskTag = 1;
constexpr std::uint64_t kNoTask = UINT64_MAX;

/// MPI's own waits spin, and would take a core from the work.
bool waitFor(const std::function<int()>& hasHappened, const std::stop_token& stop = {}) {
  while (!stop.stop_requested()) {
    if (hasHappened() != 0) return true;
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
  return false;
}

/// Its sender.
std::optional<int> waitForMessage(int sender, const std::stop_token& stop = {}) {
  MPI_Status status;
  const auto hasCome = [&] {
    int flag = 0;
    MPI_Iprobe(sender, kTaskTag, MPI_COMM_WORLD, &flag, &status);
    return flag;
  };
  return waitFor(hasCome, stop) ? std::optional(status.MPI_SOURCE) : std::nullopt;
}

/// Until each other rank has been told that there are no more tasks.
void serve(const std::stop_token& stop, const NextTask& tasks, int others) {
  while (others > 0) {
    const std::optional<int> rank = waitForMessage(MPI_ANY_SOURCE, stop);
    if (!rank) return;
    MPI_Recv(nullptr, 0, MPI_BYTE, *rank, kTaskTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    const std::uint64_t task = tasks().value_or(kNoTask);
    MPI_Send(&task, 1, MPI_UINT64_T, *rank, kTaskTag, MPI_COMM_WORLD);
    if (task == kNoTask) --others;
  }
}

void follow(const std::function<void(const NextTask&)>& work) {
  std::mutex mutex;
  std::uint64_t task = 0;
  work([&]() -> std::optional<std::size_t> {
    const std::scoped_lock lock(mutex);
    if (task == kNoTask) return std::nullopt;
    MPI_Send(nullptr, 0, MPI_BYTE, kLeader, kTaskTag, MPI_COMM_WORLD);
    waitForMessage(kLeader);
    MPI_Recv(&task, 1, MPI_UINT64_T, kLeader, kTaskTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return task == kNoTask ? std::nullopt : std::optional(task);
  });
}

}  // namespace

// A rank whose work throws leaves without finalising, and mpirun then stops the others.
void swarmsmithWorkAsTeam(const NextTask& leaderTasks,
                          const std::function<void(const NextTask&)>& work) {
  int granted = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &granted);
  if (granted < MPI_THREAD_SERIALIZED) throw std::runtime_error("this MPI library has no threads");
  int rank = 0;
  int size = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  if (rank == kLeader) {
    std::jthread server([&](const std::stop_token& stop) { serve(stop, leaderTasks, size - 1); });
    work(leaderTasks);
    server.join();
  } else {
    follow(work);
  }
  MPI_Request barrier = MPI_REQUEST_NULL;
  MPI_Ibarrier(MPI_COMM_WORLD, &barrier);
  waitFor([&] {
    int flag = 0;
    MPI_Test(&barrier, &flag, MPI_STATUS_IGNORE);
    return flag;
  });
  MPI_Finalize();
}

}  // namespace swarmsmith::cli
