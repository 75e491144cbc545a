#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace swarmsmith::test {

inline constexpr const char* kExplorer = "--nstates 1 --s0 0 --rwm0 5";

struct Exit {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the real program in an empty folder of its own.
class Program {
 public:
  Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  [[nodiscard]] Exit run(std::vector<std::string> arguments) const {
    return finish(start(std::move(arguments)));
  }
  /// Sends it Ctrl-C after a second of work.
  [[nodiscard]] Exit interrupted(std::vector<std::string> arguments) const;
  /// The standard output of a run that must succeed.
  [[nodiscard]] std::string output(std::vector<std::string> arguments) const;

  void write(const std::string& file, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& file) const;

 private:
  [[nodiscard]] pid_t start(std::vector<std::string> arguments) const;
  [[nodiscard]] Exit finish(pid_t child) const;

  std::filesystem::path folder_;
};

std::string replaced(std::string text, const std::string& from, const std::string& to);

}  // namespace swarmsmith::test
