#include "tests/support/folder.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

#include "core/files.hpp"

namespace swarmsmith::test {

void Folder::write(const std::string& file, const std::string& bytes) const {
  std::filesystem::create_directories(path(file).parent_path());
  writeTextFile(path(file), bytes);
}

std::string Folder::read(const std::string& file) const {
  REQUIRE_MESSAGE(has(file), file);
  std::ostringstream bytes;
  bytes << std::ifstream(path(file), std::ios::binary).rdbuf();
  return bytes.str();
}

}  // namespace swarmsmith::test
