#include "stats/store/store_writer.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "stats/store/draft.hpp"
#include "stats/store/snapshot.hpp"

namespace swarmsmith {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Records are gathered for ever longer, so that even a run that is soon killed gets somewhere.
constexpr auto kFirstRecordInterval = 20ms;
constexpr auto kLastRecordInterval = 1000ms;
constexpr auto kLeastMergeInterval = 10s;
constexpr auto kMostMergeInterval = 10min;
/// Bounds the memory of a record, and of those that wait while the disk is slow.
constexpr std::size_t kMostWaitingEntries = 3000;
/// Merging copies the store, and waiting this many times as long bounds its share of the time.
constexpr int kIntervalsPerMerge = 300;

StoreFile openDraft(const Draft& draft, const fs::path& store) {
  if (!fs::exists(store)) return {draft.path(), Hdf5File::Mode::kCreate, store.string()};
  if (const std::error_code error = copyFile(store, draft.path()))
    failOnFile("write a new version of", store, error.value());
  return {draft.path(), Hdf5File::Mode::kUpdate, store.string()};
}

/// Runs `edit`, which says whether it succeeded. So does this, and it also fails while another
/// writer has the draft.
bool tryEditing(Draft& draft, const std::function<bool()>& edit) {
  if (!draft.tryAcquire()) return false;
  try {
    if (edit()) return true;
  } catch (const std::exception&) {
    if (!draft.isLost()) throw;
  }
  return false;
}

template <typename Attempt>
void keepTrying(const std::function<void()>& onLongWait, Attempt attempt) {
  constexpr int kQuietAttempts = 15;
  auto pause = 5ms;
  for (int attempts = 1; !attempt(); ++attempts, pause = std::min(2 * pause, 500ms)) {
    if (attempts == kQuietAttempts && onLongWait) onLongWait();
    std::this_thread::sleep_for(pause);
  }
}

/// Returns the store's id.
std::string reserveNames(const fs::path& path, std::span<const NamedDefinition> definitions,
                         const std::function<void()>& onLongWait) {
  checkWritable(path);
  Draft draft(path);
  std::string id;
  keepTrying(onLongWait, [&] {
    if (fs::exists(path)) {
      const StoreFile store = readStore(path);
      id = store.id();
      if (store.agreesWith(definitions)) return true;
    }
    return tryEditing(draft, [&] {
      StoreFile store = openDraft(draft, path);
      id = store.id();
      if (!store.agreesWith(definitions)) store.define(definitions);
      store.close();
      draft.commit();
      return true;
    });
  });
  return id;
}

bool tryMerging(Draft& draft, const fs::path& path, const std::string& id, const Journal& journal) {
  return journal.list().empty() || tryEditing(draft, [&] {
           const std::vector<fs::path> records = journal.list();
           if (records.empty()) return true;
           StoreFile store = openDraft(draft, path);
           if (store.id() != id) {
             throw InputError("{} was removed or replaced while it was being written",
                              inQuotes(path.string()));
           }
           const auto absorbed = store.absorb(records);
           if (!absorbed) return false;
           store.close();
           draft.commit();
           std::error_code ignored;
           for (const fs::path& record : *absorbed) fs::remove(record, ignored);
           return true;
         });
}

}  // namespace

StoreWriter::StoreWriter(fs::path path, std::span<const NamedDefinition> definitions,
                         std::function<void()> onLongWait)
    : path_(std::move(path)),
      onLongWait_(std::move(onLongWait)),
      storeId_(reserveNames(path_, definitions, onLongWait_)),
      journal_(path_, storeId_),
      thread_([this] {
        try {
          keepWriting();
        } catch (...) {
          const std::scoped_lock lock(mutex_);
          failure_ = std::current_exception();
          hasRoom_.notify_all();
        }
      }) {}

void StoreWriter::add(Record record) {
  std::unique_lock lock(mutex_);
  hasRoom_.wait(lock, [&] { return failure_ || waiting_.entries.size() < kMostWaitingEntries; });
  if (failure_) std::rethrow_exception(failure_);
  const bool wasIdle = waiting_.entries.empty() && waiting_.batches.empty();
  std::ranges::move(record.entries, std::back_inserter(waiting_.entries));
  std::ranges::move(record.batches, std::back_inserter(waiting_.batches));
  if (wasIdle || waiting_.entries.size() >= kMostWaitingEntries) hasNews_.notify_one();
}

void StoreWriter::checkHealth() {
  const std::scoped_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
}

void StoreWriter::finish() {
  stop();
  checkHealth();
  {
    Draft draft(path_);
    keepTrying(onLongWait_, [&] { return tryMerging(draft, path_, storeId_, journal_); });
  }
  journal_.tidy();
}

void StoreWriter::keepWriting() {
  Clock::time_point nextMerge = Clock::now() + kLeastMergeInterval;
  // It lives on between tries, to notice a writer that has stalled with the right to merge.
  std::optional<Draft> draft;
  auto recordInterval = kFirstRecordInterval;
  std::unique_lock lock(mutex_);
  const auto hasWork = [&] { return !waiting_.entries.empty() || !waiting_.batches.empty(); };
  while (!isStopping_ || hasWork()) {
    hasNews_.wait_until(lock, nextMerge, [&] { return isStopping_ || hasWork(); });
    const bool hadWork = hasWork();
    const bool mayMerge = !isStopping_;
    const Record record = std::exchange(waiting_, {});
    lock.unlock();
    hasRoom_.notify_all();
    const Clock::time_point start = Clock::now();
    if (hadWork) journal_.add(record);
    if (mayMerge && start >= nextMerge) {
      if (!draft) draft.emplace(path_);
      if (tryMerging(*draft, path_, storeId_, journal_) || !draft->isLost()) draft.reset();
      nextMerge = start + std::clamp<Clock::duration>(kIntervalsPerMerge * (Clock::now() - start),
                                                      kLeastMergeInterval, kMostMergeInterval);
    }
    writingTime_ += Clock::now() - start;
    lock.lock();
    recordInterval = std::min(recordInterval * 3 / 2, kLastRecordInterval);
    hasNews_.wait_for(lock, recordInterval, [&] {
      return isStopping_ || waiting_.entries.size() >= kMostWaitingEntries;
    });
  }
}

void StoreWriter::stop() {
  {
    const std::scoped_lock lock(mutex_);
    isStopping_ = true;
  }
  hasNews_.notify_one();
  if (thread_.joinable()) thread_.join();
}

}  // namespace swarmsmith
