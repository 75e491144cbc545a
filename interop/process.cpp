#include "interop/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <span>
#include <thread>
#include <utility>

#include "core/interruption.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kKeptBytes = std::size_t{1} << 20;
constexpr int kPollMs = 50;
/// Between asking a program to end and killing it, so that it can end its own children.
constexpr std::chrono::seconds kGrace(1);

/// One of a child's outputs.
class Capture {
 public:
  Capture() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    fcntl(ends_[0], F_SETFL, O_NONBLOCK);
  }
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture() {
    for (int& end : ends_) closeEnd(end);
  }

  [[nodiscard]] int readingEnd() const { return ends_[0]; }
  [[nodiscard]] int writingEnd() const { return ends_[1]; }
  void leaveWritingToChild() { closeEnd(ends_[1]); }

  /// Takes what the pipe holds.
  void collect() {
    std::array<char, 1 << 16> block;
    const ssize_t size = ends_[0] < 0 ? -1 : read(ends_[0], block.data(), block.size());
    if (size == 0) closeEnd(ends_[0]);
    if (size > 0) text.append(block.data(), static_cast<std::size_t>(size));
    if (text.size() <= 2 * kKeptBytes) return;
    text.erase(0, text.size() - kKeptBytes);
    isCut = true;
  }

  std::string text;
  bool isCut = false;

 private:
  static void closeEnd(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
  }

  std::array<int, 2> ends_{-1, -1};
};

/// It leads a process group, so that whatever it starts can be ended with it.
class Child {
 public:
  Child(Invocation invocation, const std::string& subject) {
    std::vector<char*> words;
    words.reserve(invocation.words.size() + 1);
    for (std::string& word : invocation.words) words.push_back(word.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, out.writingEnd(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, err.writingEnd(), STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    posix_spawn_file_actions_addchdir_np(&actions, invocation.folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
      throw std::system_error(error, std::generic_category(),
                              fmt::format("{}: cannot start {}", subject, inQuotes(words[0])));
    }
    out.leaveWritingToChild();
    err.leaveWritingToChild();
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    signalGroup(SIGKILL);
    waitpid(id_, nullptr, 0);
  }

  void signalGroup(int signal) const { kill(-id_, signal); }

  /// Collects its output until it ends, or until `isOverdue`.
  template <typename Test>
  std::optional<siginfo_t> await(Test isOverdue) {
    while (true) {
      siginfo_t end{};
      // It stays a zombie, which keeps its group's number from being given away.
      if (waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOHANG | WNOWAIT) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot wait for a program");
      out.collect();
      err.collect();
      if (end.si_pid != 0) return end;
      if (isOverdue()) return std::nullopt;
      std::array pipes{pollfd{out.readingEnd(), POLLIN, 0}, pollfd{err.readingEnd(), POLLIN, 0}};
      if (pipes[0].fd < 0 && pipes[1].fd < 0) {
        std::this_thread::sleep_for(std::chrono::microseconds(100));
      } else {
        poll(pipes.data(), pipes.size(), kPollMs);
      }
    }
  }

  Capture out;
  Capture err;

 private:
  pid_t id_ = 0;
};

std::string lastLines(std::string_view title, std::string_view text) {
  constexpr std::size_t kLines = 15;
  constexpr std::size_t kLongestLine = 300;
  const std::vector<std::string_view> lines = split(text, "\r\n");
  std::string shown = lines.empty() ? "" : fmt::format("\n  {}:", title);
  for (const std::string_view line : std::span(lines).last(std::min(kLines, lines.size()))) {
    std::string plain(line.substr(0, kLongestLine));
    std::ranges::replace_if(plain, [](unsigned char code) { return std::iscntrl(code) != 0; }, ' ');
    shown += "\n    " + plain;
  }
  return shown;
}

std::string problemOf(const std::optional<siginfo_t>& end, const Invocation& invocation) {
  if (!end)
    return fmt::format("was stopped at its time limit of {} s", invocation.timeLimit.count());
  if (end->si_code != CLD_EXITED)
    return fmt::format("was ended by signal {} ({})", end->si_status, strsignal(end->si_status));
  return end->si_status == 0 ? "" : fmt::format("exited with status {}", end->si_status);
}

}  // namespace

std::string ProcessOutput::excerpt() const {
  const std::string shown = lastLines("standard output", out) + lastLines("standard error", err);
  return shown.empty() ? "\n  It printed nothing." : shown;
}

std::optional<std::filesystem::path> findProgram(const std::string& name,
                                                 const std::filesystem::path& folder) {
  const char* variable = std::getenv("PATH");
  const bool isPath = name.find('/') != std::string::npos;
  for (const std::string_view place : isPath ? std::vector<std::string_view>{"."}
                                             : split(variable != nullptr ? variable : "", ":")) {
    std::filesystem::path path = folder / place / name;
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0)
      return path;
  }
  return std::nullopt;
}

ProcessOutput runProcess(const Invocation& invocation, const std::string& subject) {
  const InterruptionGuard guard;
  const std::atomic<bool>& isInterrupted = *InterruptionGuard::flag();
  if (isInterrupted) throw Interruption();
  Child child(invocation, subject);
  const auto start = Clock::now();
  const std::optional<siginfo_t> end =
      child.await([&] { return isInterrupted || Clock::now() - start > invocation.timeLimit; });
  if (!end) {
    child.signalGroup(SIGTERM);
    child.await([asked = Clock::now()] { return Clock::now() - asked > kGrace; });
  }
  if (isInterrupted) throw Interruption();
  ProcessOutput output{std::move(child.out.text), std::move(child.err.text), child.out.isCut};
  if (const std::string problem = problemOf(end, invocation); !problem.empty()) {
    throw std::runtime_error(fmt::format("{}: {} {}{}", subject, inQuotes(invocation.words.front()),
                                         problem, output.excerpt()));
  }
  return output;
}

}  // namespace swarmsmith
