#include "stats/store/journal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>

#include "core/files.hpp"
#include "stats/store/owner.hpp"
#include "stats/store/record_format.hpp"

namespace swarmsmith {

namespace fs = std::filesystem;

Journal::Journal(const fs::path& store, std::string storeId)
    : folder_(folderOf(store)), storeId_(std::move(storeId)), writer_(uniqueToken()) {}

fs::path Journal::folderOf(const fs::path& store) {
  return fs::weakly_canonical(fs::absolute(store)) += ".journal";
}

bool isFromRace(const std::error_code& error) {
  return error == std::errc::no_such_file_or_directory || error == std::errc::file_exists ||
         error == std::errc::directory_not_empty || error.value() == ESTALE;
}

void Journal::add(const Record& record) {
  const std::string bytes = encodeRecord(record);
  const fs::path path = folder_ / fmt::format("{}-{}-{:010}.record", storeId_, writer_, added_++);
  // Another writer may tidy the folder or the draft away at any moment.
  for (int attemptsLeft = 10;; --attemptsLeft) {
    std::error_code error;
    if (fs::create_directory(folder_, error)) error = syncToDisk(folder_.parent_path());
    if (!error)
      error = replaceFile(path, folder_ / ownedName(), [&](std::ostream& file) { file << bytes; });
    if (!error) return;
    if (!isFromRace(error) || attemptsLeft == 0) failOnFile("write to", folder_, error.value());
  }
}

std::vector<fs::path> Journal::list() const { return recordsAmong(pathsIn(folder_)); }

std::vector<fs::path> Journal::recordsAmong(std::vector<fs::path> paths) const {
  std::erase_if(
      paths, [&](const fs::path& path) { return path.extension() != ".record" || !isOurs(path); });
  std::ranges::sort(paths);
  return paths;
}

std::optional<Record> Journal::read(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  std::ostringstream bytes;
  if (file) bytes << file.rdbuf();
  const int cause = errno;
  // On NFS, removing a file also fails those who are reading it.
  if (std::error_code ignored; !fs::exists(path, ignored)) return std::nullopt;
  if (!file) failOnFile("read", path, cause);
  return decodeRecord(bytes.view(), path.string());
}

bool Journal::hasForeignRecords() const {
  return std::ranges::any_of(pathsIn(folder_), [&](const fs::path& path) {
    return path.extension() == ".record" && !isOurs(path);
  });
}

void Journal::tidy() const {
  std::error_code ignored;
  for (const fs::path& path : pathsIn(folder_)) {
    const std::string name = path.filename().string();
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
    const bool isDraft = name.find('@') != std::string::npos;
    if (isDraft && (hasOwnerEnded(name) || fs::last_write_time(path, ignored) < longAgo))
      fs::remove_all(path, ignored);
  }
  fs::remove(folder_, ignored);
}

}  // namespace swarmsmith
