#include "core/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

namespace fs = std::filesystem;

std::error_code lastSystemError() { return {errno, std::generic_category()}; }

bool writeInPlace(const fs::path& path, const FileFiller& fill) {
  std::ofstream file(path, std::ios::binary);
  if (file) fill(file);
  file.close();
  return file.good();
}

}  // namespace

void failOnFile(std::string_view action, const fs::path& path, int error) {
  throw InputError("cannot {} {}: {}", action, inQuotes(path.string()),
                   std::generic_category().message(error));
}

std::string readTextFile(const fs::path& path, std::size_t mostBytes) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  std::array<char, 4096> block{};
  std::error_code isNoFile;
  const std::size_t size = fs::file_size(path, isNoFile);
  const bool isKnownLarge = !isNoFile && size > mostBytes;
  while (file && !isKnownLarge && text.size() <= mostBytes) {
    file.read(block.data(), block.size());
    text.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (isKnownLarge || text.size() > mostBytes) {
    throw InputError("{}: the file is larger than the limit of {} bytes", path.string(), mostBytes);
  }
  if (!file.eof()) failOnFile("read", path, errno);
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

void checkWritable(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::is_directory(status) || !path.has_filename()) failOnFile("write", path, EISDIR);
  if (fs::exists(status) && access(path.c_str(), W_OK) != 0) failOnFile("write", path, errno);
  if (fs::is_other(status)) return;
  const fs::path folder = fs::weakly_canonical(fs::absolute(path), error).parent_path() / ".";
  if (error) failOnFile("write", path, error.value());
  if (access(folder.c_str(), W_OK) != 0) failOnFile("write", path, errno);
}

void writeTextFile(const fs::path& path, std::string_view text) {
  writeFile(path, [&](std::ostream& file) { file << text; });
}

void writeFile(const fs::path& path, const FileFiller& fill) {
  // Renaming over a device or a pipe would replace it, and over a link would cut it.
  if (fs::is_other(fs::status(path))) {
    if (!writeInPlace(path, fill)) failOnFile("write", path, errno);
    return;
  }
  const fs::path target = fs::weakly_canonical(path);
  const fs::path draft = fmt::format("{}.{}.tmp", target.string(), getpid());
  if (const std::error_code error = replaceFile(target, draft, fill))
    failOnFile("write", path, error.value());
}

void checkNothingLost(const fs::path& path, std::string_view text) {
  std::error_code error;
  if (!fs::is_regular_file(path, error) || fs::is_empty(path, error)) return;
  if (fs::file_size(path, error) > text.size() || readTextFile(path, text.size()) != text)
    throw InputError("{} exists with other content; move it, or choose another --out",
                     inQuotes(path.string()));
}

std::error_code replaceFile(const fs::path& path, const fs::path& draft, const FileFiller& fill) {
  std::error_code error = writeInPlace(draft, fill) ? syncToDisk(draft) : lastSystemError();
  if (!error) fs::rename(draft, path, error);
  if (!error) return syncToDisk(fs::absolute(path).parent_path());
  std::error_code ignored;
  fs::remove(draft, ignored);
  return error;
}

std::error_code copyFile(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::copy_file(from, to, fs::copy_options::overwrite_existing, error);
  // libstdc++ reports a full disk as this, and leaves the real cause in errno.
  return error == std::errc::io_error && errno != 0 ? lastSystemError() : error;
}

std::error_code syncToDisk(const fs::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return errno == EACCES ? std::error_code() : lastSystemError();
  // Some file systems cannot be asked to sync a folder.
  const bool isSynced = fsync(descriptor) == 0 || errno == EINVAL;
  const std::error_code error = isSynced ? std::error_code() : lastSystemError();
  close(descriptor);
  return error;
}

fs::path temporaryPlace() {
  std::error_code error;
  fs::path folder = fs::temp_directory_path(error);
  if (error) throw InputError("cannot use the folder that TMPDIR names: {}", error.message());
  return folder;
}

std::vector<fs::path> pathsIn(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    paths.push_back(entry->path());
  }
  if (error && error != std::errc::no_such_file_or_directory && error.value() != ESTALE)
    failOnFile("read", folder, error.value());
  return paths;
}

}  // namespace swarmsmith
