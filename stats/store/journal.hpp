#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "stats/store/record.hpp"

namespace swarmsmith {

/// Whether it can come from another writer making or removing a folder at that moment.
bool isFromRace(const std::error_code& error);

/// The folder beside a store in which finished work waits to be merged into it. Each record is a
/// file that appears whole and never changes, so any number of machines can add to it.
class Journal {
 public:
  /// Only the records made for the store with that id count.
  Journal(const std::filesystem::path& store, std::string storeId);

  static std::filesystem::path folderOf(const std::filesystem::path& store);

  /// It is on the disk when this returns.
  void add(const Record& record);

  /// Each writer's come in the order that it added them.
  [[nodiscard]] std::vector<std::filesystem::path> list() const;
  [[nodiscard]] std::vector<std::filesystem::path> recordsAmong(
      std::vector<std::filesystem::path> paths) const;
  /// Nothing if it has been merged and removed since it was listed.
  static std::optional<Record> read(const std::filesystem::path& path);

  /// Whether it also has records for a store that used to be in this one's place.
  [[nodiscard]] bool hasForeignRecords() const;

  /// Removes what killed writers left unfinished, and then the folder if it is empty.
  void tidy() const;

 private:
  [[nodiscard]] bool isOurs(const std::filesystem::path& path) const {
    return path.filename().string().starts_with(storeId_);
  }

  std::filesystem::path folder_;
  std::string storeId_;
  std::string writer_;
  std::uint64_t added_ = 0;
};

}  // namespace swarmsmith
