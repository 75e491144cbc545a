#include "tests/cli/program.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <regex>

#include "tests/support/errors.hpp"

namespace swarmsmith::test {

Program::Process Program::spawn(Words command) const {
  const std::string stem = "process-" + std::to_string(started_++);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, path("").c_str());
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (stem + ".out").c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (stem + ".err").c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  REQUIRE_MESSAGE(error == 0, "cannot start ", command[0]);
  return {child, stem};
}

Program::Process Program::start(Words arguments) const {
  arguments.insert(arguments.begin(), SWARMSMITH_PROGRAM);
  return spawn(std::move(arguments));
}

Exit Program::interrupted(Words arguments) const {
  const Process process = start(std::move(arguments));
  const pid_t child = process.id;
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
  return finish(process);
}

Exit Program::finish(const Process& process) const {
  int status = 0;
  waitpid(process.id, &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read(process.stem + ".out"), read(process.stem + ".err")};
}

std::string Program::output(Words arguments) const {
  const Exit exit = run(std::move(arguments));
  REQUIRE_MESSAGE(exit.status == 0, exit.err);
  return exit.out;
}

Words Program::unprivileged(const Words& launcher, const Words& arguments) const {
  namespace fs = std::filesystem;
  // The build may be in a folder that only root can enter.
  const fs::path program = SWARMSMITH_PROGRAM;
  for (const fs::path& file : {program, program.parent_path() / "swarmsmith-mpi.so"}) {
    if (exists(file)) fs::copy_file(file, path(file.filename()), fs::copy_options::skip_existing);
  }
  fs::permissions(path(""), fs::perms::all);
  const Words asNobody{"setpriv",        "--reuid=65534", "--regid=65534",
                       "--clear-groups", "env",           "HOME=" + path("").string()};
  return (geteuid() == 0 ? asNobody : Words()) + launcher + Words{path("swarmsmith")} + arguments;
}

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void checkRefused(const Exit& exit, const std::string& cause) {
  CHECK_MESSAGE(exit.status == 2, cause);
  CHECK(exit.out.empty());
  // Further lines are indented: they belong to the one message.
  CHECK_MESSAGE(!std::regex_search(exit.err, std::regex("\n[^ ]")), exit.err);
  checkMentions(exit.err, cause);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(text.find(from) != std::string::npos);
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace swarmsmith::test
