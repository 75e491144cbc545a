#include "tests/cli/program.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>

#include "core/files.hpp"

namespace swarmsmith::test {

Program::Program() {
  std::string pattern = std::filesystem::temp_directory_path() / "swarmsmith-XXXXXX";
  REQUIRE(mkdtemp(pattern.data()) != nullptr);
  folder_ = pattern;
}

Program::~Program() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

pid_t Program::start(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), SWARMSMITH_PROGRAM);
  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder_.c_str());
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "stdout", O_WRONLY | O_CREAT | O_TRUNC,
                                   0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "stderr", O_WRONLY | O_CREAT | O_TRUNC,
                                   0600);
  pid_t child = 0;
  const int error = posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  REQUIRE(error == 0);
  return child;
}

Exit Program::interrupted(std::vector<std::string> arguments) const {
  const pid_t child = start(std::move(arguments));
  // Processor time, unlike the clock, shows that it is well under way however busy the machine is.
  clockid_t clock = 0;
  REQUIRE(clock_getcpuclockid(child, &clock) == 0);
  for (timespec used{}; clock_gettime(clock, &used) == 0 && used.tv_sec < 1;) {
    siginfo_t ended{};
    waitid(P_PID, static_cast<id_t>(child), &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid != 0) break;
    usleep(10'000);
  }
  kill(child, SIGINT);
  return finish(child);
}

Exit Program::finish(pid_t child) const {
  int status = 0;
  waitpid(child, &status, 0);
  REQUIRE(WIFEXITED(status));
  return {WEXITSTATUS(status), read("stdout"), read("stderr")};
}

std::string Program::output(std::vector<std::string> arguments) const {
  const Exit exit = run(std::move(arguments));
  REQUIRE_MESSAGE(exit.status == 0, exit.err);
  return exit.out;
}

void Program::write(const std::string& file, const std::string& text) const {
  std::filesystem::create_directories((folder_ / file).parent_path());
  writeTextFile(folder_ / file, text);
}

std::string Program::read(const std::string& file) const { return readTextFile(folder_ / file); }

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(text.find(from) != std::string::npos);
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace swarmsmith::test
