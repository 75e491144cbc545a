#pragma once

#include <filesystem>
#include <string>

#include "core/folders.hpp"

namespace swarmsmith::test {

/// An empty folder for one test.
class Folder {
 public:
  [[nodiscard]] std::filesystem::path path(const std::string& file) const {
    return folder_.path() / file;
  }
  [[nodiscard]] bool has(const std::string& file) const { return exists(path(file)); }
  void write(const std::string& file, const std::string& bytes) const;
  [[nodiscard]] std::string read(const std::string& file) const;

 private:
  TemporaryFolder folder_;
};

}  // namespace swarmsmith::test
