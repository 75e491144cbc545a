#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace swarmsmith {

/// Contents by relative path.
using FileSet = std::map<std::string, std::string>;

/// Makes what folders they need.
void writeFiles(const std::filesystem::path& folder, const FileSet& files);

/// A new, private folder, which is removed with all that it holds.
class TemporaryFolder {
 public:
  /// In the folder that TMPDIR names.
  TemporaryFolder();
  explicit TemporaryFolder(const std::filesystem::path& parent);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void write(const FileSet& files) const { writeFiles(path_, files); }

 private:
  std::filesystem::path path_;
};

/// A folder of results, which gets all of them or none. One that holds anything is refused.
class OutputFolder {
 public:
  explicit OutputFolder(const std::filesystem::path& path);

  /// Where to put them meanwhile.
  [[nodiscard]] const std::filesystem::path& draft() const { return draft_.path(); }
  void commit() const;

 private:
  /// Removes the folder again if it was made for nothing.
  struct Claim {
    explicit Claim(const std::filesystem::path& folder);
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim();

    std::filesystem::path path;
    bool isNew = false;
  };

  Claim claim_;
  TemporaryFolder draft_;
};

}  // namespace swarmsmith
