#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace swarmsmith {

/// A program and its arguments. No shell sees them.
struct Invocation {
  std::vector<std::string> words;
  std::filesystem::path folder;
  std::chrono::duration<double> timeLimit;
};

struct ProcessOutput {
  /// The ends of what it wrote.
  std::string out;
  std::string err;
  /// Whether `out` lacks its start.
  bool isCut = false;

  /// The last lines of both, indented, to end a message with.
  [[nodiscard]] std::string excerpt() const;
};

/// A path counts from `folder`, and a bare name is looked up in PATH.
std::optional<std::filesystem::path> findProgram(const std::string& name,
                                                 const std::filesystem::path& folder = ".");

/// Runs it to its end, and leaves none of its processes behind. Unless it exits with status 0 in
/// time, the error starts with `subject` and shows the output. Ctrl-C ends it, with an
/// `Interruption`.
ProcessOutput runProcess(const Invocation& invocation, const std::string& subject);

}  // namespace swarmsmith
