#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <filesystem>
#include <functional>
#include <mutex>
#include <span>
#include <thread>

#include "stats/store/journal.hpp"

namespace swarmsmith {

/// Adds work to a store, beside any number of other writers. A thread of its own writes records to
/// the journal as they come, and now and then replaces the store with a copy that includes them.
/// Until `finish`, no other thread may use HDF5.
class StoreWriter {
 public:
  /// Makes the store if need be, and reserves the names in it. `onLongWait` is called when another
  /// writer has kept it waiting for some seconds.
  StoreWriter(std::filesystem::path path, std::span<const NamedDefinition> definitions,
              std::function<void()> onLongWait = {});
  StoreWriter(const StoreWriter&) = delete;
  StoreWriter& operator=(const StoreWriter&) = delete;
  ~StoreWriter() { stop(); }

  /// From any thread.
  void add(Record record);
  /// Throws what has kept earlier records from the disk, if anything has.
  void checkHealth();
  /// When it returns, the store's file has all that any writer has put in the journal so far.
  void finish();

  [[nodiscard]] const Journal& journal() const { return journal_; }
  /// The wall-clock time that its thread spent writing. It is known after `finish`.
  [[nodiscard]] std::chrono::duration<double> writingTime() const { return writingTime_; }

 private:
  void keepWriting();
  void stop();

  std::filesystem::path path_;
  std::function<void()> onLongWait_;
  std::string storeId_;
  Journal journal_;

  std::mutex mutex_;
  std::condition_variable hasNews_;
  std::condition_variable hasRoom_;
  Record waiting_;
  bool isStopping_ = false;
  std::exception_ptr failure_;
  std::chrono::duration<double> writingTime_{};
  std::thread thread_;
};

}  // namespace swarmsmith
