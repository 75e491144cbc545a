#pragma once

#include <filesystem>
#include <string>

namespace swarmsmith::test {

/// An empty folder for one test.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  [[nodiscard]] std::filesystem::path path(const std::string& file) const { return folder_ / file; }
  [[nodiscard]] bool has(const std::string& file) const { return exists(path(file)); }
  void write(const std::string& file, const std::string& bytes) const;
  [[nodiscard]] std::string read(const std::string& file) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace swarmsmith::test
