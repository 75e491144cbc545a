#include "stats/store/snapshot.hpp"

#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <cerrno>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "stats/store/journal.hpp"

namespace swarmsmith {
namespace {

namespace fs = std::filesystem;

/// There an open file becomes unreadable when another machine replaces it.
bool isOnNfs(const fs::path& path) {
  struct statfs system{};
  return statfs(path.c_str(), &system) == 0 && system.f_type == NFS_SUPER_MAGIC;
}

/// A private copy, which has no name once it is open. Nothing if the store was replaced on another
/// machine in the middle of copying.
std::optional<StoreFile> openCopy(const fs::path& path) {
  std::string copy = temporaryPlace() / "swarmsmith-XXXXXX";
  const int descriptor = mkstemp(copy.data());
  if (descriptor < 0) failOnFile("write", copy, errno);
  close(descriptor);
  const auto remove = [](const char* name) { unlink(name); };
  const std::unique_ptr<const char, decltype(remove)> remover(copy.c_str());
  const std::error_code error = copyFile(path, copy);
  if (error.value() == ESTALE) return std::nullopt;
  if (error) failOnFile(fmt::format("copy {} to", inQuotes(path.string())), copy, error.value());
  fs::permissions(copy, fs::perms::owner_read | fs::perms::owner_write);
  return StoreFile(copy, Hdf5File::Mode::kUpdate, path.string());
}

}  // namespace

StoreFile readStore(const fs::path& path) {
  if (access(path.c_str(), R_OK) != 0) failOnFile("read", path, errno);
  if (!fs::is_regular_file(path) || fs::is_empty(path)) {
    throw InputError("{} is not a swarmsmith store: it is {}", inQuotes(path.string()),
                     fs::is_regular_file(path) ? "empty" : "not a file");
  }
  while (true) {
    // The journal is looked at first: a record that has left it by then is in the store.
    const std::vector<fs::path> files = pathsIn(Journal::folderOf(path));
    if (files.empty() && !isOnNfs(path)) return {path, Hdf5File::Mode::kRead, path.string()};
    std::optional<StoreFile> copy = openCopy(path);
    if (copy && copy->absorb(Journal(path, copy->id()).recordsAmong(files)))
      return std::move(*copy);
  }
}

}  // namespace swarmsmith
