#include "cli/campaign.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "cli/environment.hpp"
#include "cli/mpi/team.hpp"
#include "cli/progress_bar.hpp"
#include "cli/stored.hpp"
#include "cli/threads.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/interruption.hpp"
#include "core/limits.hpp"
#include "design/study/estimate.hpp"
#include "design/study/execution.hpp"

namespace swarmsmith::cli {
namespace {

/// I from 0 to N - 1 or from 1 to N, as job arrays count either way.
Shard readShard(const Arguments& arguments) {
  if (!arguments.has("--shard")) return {};
  const std::string& text = arguments.text("--shard");
  const std::size_t slash = text.find('/');
  const std::optional<std::size_t> index = parseNumber<std::size_t>(text.substr(0, slash));
  const std::size_t count = parseNumber<std::size_t>(text.substr(slash + 1)).value_or(0);
  if (slash == std::string::npos || !index || count == 0 || count > limits::kTasks ||
      *index > count) {
    throw InputError("--shard: found {}, expected I/N, with N from 1 to {} and I from 0 to N",
                     inQuotes(text), limits::kTasks);
  }
  return {*index % count, count};
}

std::string describe(const Workload& work) {
  if (work.designEpisodes == 0) return fmt::format("{} episodes", work.assessmentEpisodes);
  return fmt::format("{} design{} with up to {} episodes, and {} to assess them", work.designs,
                     work.designs == 1 ? "" : "s", work.designEpisodes, work.assessmentEpisodes);
}

std::string durationText(double seconds) {
  if (seconds < 120) return fmt::format("{:.{}f} s", seconds, seconds < 10 ? 1 : 0);
  return seconds < 7200 ? fmt::format("{:.0f} min", seconds / 60)
                        : fmt::format("{:.1f} h", seconds / 3600);
}

void printEstimate(const Plan& plan, const Backlog& backlog, int threads) {
  fmt::print("In all: {}.\n", describe(backlog.whole()));
  fmt::print("To do:  {}.\n", describe(backlog.left()));
  fmt::print("Time:   about {} on {} thread{}.\n",
             durationText(estimateTime(plan, backlog).count() / threads), threads,
             threads == 1 ? "" : "s");
}

using TeamEntry = decltype(&swarmsmithWorkAsTeam);

/// Null in a build without Open MPI.
TeamEntry loadTeam() {
  void* module = dlopen("swarmsmith-mpi.so", RTLD_NOW | RTLD_GLOBAL);
  return module == nullptr ? nullptr
                           : reinterpret_cast<TeamEntry>(dlsym(module, "swarmsmithWorkAsTeam"));
}

void work(const Plan& plan, const Backlog& backlog, const TaskSource& tasks, StoreWriter& writer) {
  ProgressBar progress(static_cast<std::uint64_t>(backlog.left().episodes()));
  const InterruptionGuard guard;
  try {
    performTasks(plan, backlog, tasks, writer, {progress.counter(), InterruptionGuard::flag()});
  } catch (const Interruption&) {
    writer.finish();
    throw Interruption("interrupted; finished work is stored, and the same command resumes");
  }
  writer.finish();
}

void carryOut(const Plan& plan, Shard shard, const std::string& store, Record command) {
  const auto start = std::chrono::steady_clock::now();
  const auto ranks =
      static_cast<std::size_t>(numberInEnvironment("OMPI_COMM_WORLD_SIZE").value_or(1));
  const auto rank =
      static_cast<std::size_t>(numberInEnvironment("OMPI_COMM_WORLD_RANK").value_or(0));
  if (ranks > 1 && shard.count > 1) throw InputError("--shard: mpirun shares out the work itself");
  const TeamEntry team = ranks > 1 ? loadTeam() : nullptr;
  if (ranks > 1 && team == nullptr) {
    shard = {rank, ranks};
    if (rank == 0)
      fmt::print(stderr, "Without swarmsmith-mpi.so, each rank takes a fixed shard.\n");
  }
  checkWritable(store);
  const Backlog backlog(plan, store, shard);
  StoreWriter writer(store, plan.definitions, sayThatStoreIsBusy);
  const bool speaks = rank == 0 || team == nullptr;
  if (speaks && writer.journal().hasForeignRecords()) {
    fmt::print(stderr,
               "{} also holds work for an earlier store of this name, which is left alone.\n",
               inQuotes(Journal::folderOf(store).string()));
  }
  if (speaks && !backlog.tasks().empty())
    fmt::print(stderr, "To do: {}.\n", describe(backlog.left()));
  if (!backlog.tasks().empty()) writer.add(std::move(command));
  const auto workOn = [&](const TaskSource& tasks) { work(plan, backlog, tasks, writer); };
  if (team != nullptr) {
    team(tasksOf(backlog), workOn);
  } else {
    workOn(tasksOf(backlog));
  }
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
  if (!speaks) return;
  fmt::print(stderr, "{} has all of {}, {}.\n", inQuotes(store),
             shard.count > 1 ? "this shard" : "it",
             backlog.tasks().empty() ? "so there was nothing to do"
                                     : "after " + durationText(time.count()));
}

}  // namespace

std::vector<Option> withCampaignOptions(std::vector<Option> own) {
  own.insert(own.end(),
             {{"--store", "FILE.h5", "Where the results go; what it has is not done again",
               Presence::kOptional, ""},
              {"--shard", "I/N", "Do one of N shares, for a job array", Presence::kOptional, ""},
              {"--dry-run", "", "Only check, and print the episodes and an estimate of the time",
               Presence::kSwitch, ""}});
  return own;
}

void runCampaign(const Plan& plan, const Arguments& arguments, const std::string& studyText) {
  const Shard shard = readShard(arguments);
  std::optional<std::filesystem::path> store;
  if (arguments.has("--store")) store = arguments.text("--store");
  inParallel(arguments, [&] {
    if (arguments.has("--dry-run")) {
      printEstimate(plan, Backlog(plan, store, shard), threadCount(arguments));
    } else if (store) {
      carryOut(plan, shard, *store, commandRecord(arguments.commandLine, studyText));
    } else {
      throw InputError("--store is required, unless with --dry-run; see --help");
    }
  });
}

}  // namespace swarmsmith::cli
