#include "core/folders.hpp"

#include <cerrno>
#include <cstdlib>
#include <fstream>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace swarmsmith {

namespace fs = std::filesystem;

void writeFiles(const fs::path& folder, const FileSet& files) {
  for (const auto& [name, content] : files) {
    const fs::path path = folder / name;
    fs::create_directories(path.parent_path());
    std::ofstream file(path, std::ios::binary);
    if (!(file << content).flush()) failOnFile("write", path, errno);
  }
}

TemporaryFolder::TemporaryFolder() : TemporaryFolder(temporaryPlace()) {}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string pattern = fs::absolute(parent) / "swarmsmith-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) failOnFile("write in", parent, errno);
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

OutputFolder::Claim::Claim(const fs::path& folder) : path(folder) {
  std::error_code error;
  isNew = fs::create_directories(folder, error);
  if (error) failOnFile("make the folder", folder, error.value());
  if (!pathsIn(folder).empty()) {
    throw InputError("the folder {} is not empty; move it, or choose another --out",
                     inQuotes(folder.string()));
  }
}

OutputFolder::Claim::~Claim() {
  std::error_code isNotEmpty;
  if (isNew) fs::remove(path, isNotEmpty);
}

OutputFolder::OutputFolder(const fs::path& path) : claim_(path), draft_(path) {}

void OutputFolder::commit() const {
  for (const fs::path& entry : pathsIn(draft())) fs::rename(entry, claim_.path / entry.filename());
}

}  // namespace swarmsmith
