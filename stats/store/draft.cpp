#include "stats/store/draft.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <utility>

#include "core/files.hpp"
#include "stats/store/journal.hpp"
#include "stats/store/owner.hpp"

namespace swarmsmith {

namespace fs = std::filesystem;

Draft::Draft(const fs::path& store)
    : store_(fs::weakly_canonical(fs::absolute(store))),
      lock_(Journal::folderOf(store) / "merge"),
      owner_(ownedName()) {}

Draft::~Draft() {
  std::error_code ignored;
  fs::remove_all(lock_ / owner_, ignored);
  rmdir(lock_.c_str());
  rmdir(lock_.parent_path().c_str());
}

bool Draft::tryAcquire() {
  for (const fs::path& holder : pathsIn(lock_)) evictIfDead(holder);
  const fs::path bid = lock_.parent_path() / owner_;
  std::error_code error;
  fs::create_directories(bid / owner_, error);
  if (!error) fs::rename(bid, lock_, error);
  std::error_code ignored;
  fs::remove_all(bid, ignored);
  if (error && !isFromRace(error)) failOnFile("write to", lock_.parent_path(), error.value());
  // NFS can report a failure for a rename that it made.
  if (isLost()) return false;
  // Opening a folder makes NFS forget which file had the store's name.
  if (const std::error_code failure = syncToDisk(store_.parent_path()))
    failOnFile("write", store_, failure.value());
  return true;
}

bool Draft::isLost() const {
  std::error_code ignored;
  return !fs::exists(lock_ / owner_, ignored);
}

void Draft::commit() const {
  std::error_code error = syncToDisk(path());
  if (!error) fs::rename(path(), store_, error);
  if (!error) error = syncToDisk(store_.parent_path());
  if (error) failOnFile("write", store_, error.value());
}

void Draft::evictIfDead(const fs::path& holder) {
  constexpr std::chrono::seconds kPatience(60);
  std::error_code ignored;
  const std::string state =
      fmt::format("{} {}", holder.string(),
                  fs::last_write_time(holder / "draft", ignored).time_since_epoch().count());
  const auto now = std::chrono::steady_clock::now();
  if (std::exchange(seen_, state) != state) seenSince_ = now;
  if (!hasOwnerEnded(holder.filename().string()) && now - seenSince_ < kPatience) return;
  // In one step, so that the owner finds all of it there or nothing.
  const fs::path evicted = lock_.parent_path() / ownedName();
  std::error_code error;
  fs::rename(holder, evicted, error);
  if (error && !isFromRace(error)) failOnFile("remove", holder, error.value());
  fs::remove_all(evicted, ignored);
}

}  // namespace swarmsmith
