#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "tests/support/folder.hpp"

namespace swarmsmith::test {

inline constexpr const char* kExplorer = "--nstates 1 --s0 0 --rwm0 5";

using Words = std::vector<std::string>;

struct Exit {
  /// As a shell gives it: 128 and the number, if a signal ended the process.
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the real program in an empty folder of its own.
class Program : public Folder {
 public:
  struct Process {
    pid_t id = 0;
    /// Its output goes to files that start with this.
    std::string stem;
  };

  /// Any command, which may be the program.
  [[nodiscard]] Process spawn(Words command) const;
  [[nodiscard]] Process start(Words arguments) const;
  [[nodiscard]] Exit finish(const Process& process) const;

  [[nodiscard]] Exit run(Words arguments) const { return finish(start(std::move(arguments))); }
  /// Sends it Ctrl-C after a second of work.
  [[nodiscard]] Exit interrupted(Words arguments) const;
  /// The standard output of a run that must succeed.
  std::string output(Words arguments) const;
  /// A command that runs `launcher`, and through it a copy of the program, not as root.
  [[nodiscard]] Words unprivileged(const Words& launcher, const Words& arguments) const;

 private:
  mutable int started_ = 0;
};

Words operator+(Words first, const Words& second);

std::string replaced(std::string text, const std::string& from, const std::string& to);

/// It must have printed nothing but a message that mentions the cause.
void checkRefused(const Exit& exit, const std::string& cause);

}  // namespace swarmsmith::test
