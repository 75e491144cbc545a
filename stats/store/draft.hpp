#pragma once

#include <chrono>
#include <filesystem>
#include <string>

namespace swarmsmith {

/// The next version of a store, and the sole right to put it in place.
///
/// It lies in the journal as `merge/OWNER/draft`. Taking that right is renaming a folder to
/// `merge`, which fails while another's is in there. Taking it from an owner that seems dead is
/// deleting the owner's folder, after which it cannot commit, even if it was alive. So safety rests
/// on renaming alone, which NFS does atomically, and not on locks, clocks or cached listings.
class Draft {
 public:
  explicit Draft(const std::filesystem::path& store);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  /// False while another has the right. Keep trying, and that one loses it once it is seen to have
  /// ended, or has not written for a while.
  bool tryAcquire();
  /// Whether the right has been taken away, which makes any use of the draft fail.
  [[nodiscard]] bool isLost() const;

  [[nodiscard]] std::filesystem::path path() const { return lock_ / owner_ / "draft"; }
  /// Replaces the store with it, durably.
  void commit() const;

 private:
  void evictIfDead(const std::filesystem::path& holder);

  std::filesystem::path store_;
  std::filesystem::path lock_;
  std::string owner_;
  /// The other owner's draft as it was last seen, and since when it has been so.
  std::string seen_;
  std::chrono::steady_clock::time_point seenSince_;
};

}  // namespace swarmsmith
