#include <doctest/doctest.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "tests/cli/program.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

class Engines : public Program {
 public:
  /// An engine in a folder of its own, which is this shell script.
  void writeEngine(const std::string& script, const std::string& more = "") const {
    write("my sim/run.sh", script);
    write("my sim/mine.toml", "command = [\"sh\", \"run.sh\"]\n" + more);
  }
  static Words runOnIt(const Words& more = {}) {
    return Words{"run",      "aac", "--controller", kExplorer, "--engine", "my sim/mine.toml",
                 "--format", "csv"} +
           more;
  }
  void checkFails(const std::string& script, const std::string& cause,
                  const std::string& more = "") const {
    writeEngine(script, more);
    const Exit exit = run(runOnIt());
    CHECK(exit.status == 1);
    CHECK(exit.out.empty());
    checkMentions(exit.err, cause);
  }
  /// Whether the process whose id the script saved is gone, or about to be.
  [[nodiscard]] bool isGone(const std::string& file) const {
    const std::filesystem::path program = "/proc/" + std::to_string(std::stoi(read(file))) + "/exe";
    std::error_code ignored;
    for (int wait = 0; wait < 200 && exists(program, ignored); ++wait)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return !exists(program, ignored);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Engines,
                  "an external engine gets the resolved mission, model, controller and seed") {
  writeEngine(
      std::string(SWARMSMITH_PROGRAM) +
      R"( run "$1" --model "$2" --controller "$3" --seed "$4" --format csv | tail -n 1 | cut -d, -f3)");
  const Words world{"--episodes", "6",      "--set", "robots=7", "--set", "wheel_bias=[0.1, 0.3]",
                    "--set",      "rwm0=40"};
  CHECK(output(runOnIt(world)) ==
        output(Words{"run", "aac", "--controller", kExplorer, "--format", "csv"} + world));

  writeEngine(R"(printf 'log\n\033[1;32mScore %s\033[0m\n17\n' "$4")");
  CHECK(output(runOnIt({"--seed", "2147483647"})).ends_with(",2147483647\n"));
  for (const char* seed : {"0", "2147483648", "4294967296"}) {
    const std::string rows = output(runOnIt({"--seed", seed}));
    const double given = std::stod(rows.substr(rows.rfind(',') + 1));
    CHECK((given >= 1 && given <= INT32_MAX));
  }
}

TEST_CASE_FIXTURE(Engines, "an external engine's words reach it as they are, without a shell") {
  write(
      "e.toml",
      R"toml(command = ["sh", "-c", "printf %s \"$0\" > word; echo -2.5", "$(touch x); {{a}} * {seed}"])toml");
  CHECK(output({"run", "aac", "--controller", kExplorer, "--engine", "e.toml", "--format", "csv"})
            .ends_with(",-2.5\n"));
  CHECK(read("word") == "$(touch x); {a} * 1");
  CHECK(!has("x"));
}

TEST_CASE_FIXTURE(Engines, "an external engine runs episodes side by side") {
  writeEngine("touch \"at-$4\"; until [ -e at-1 ] && [ -e at-2 ]; do sleep 0.01; done; echo 1",
              "time_limit = 60");
  CHECK(run(runOnIt({"--episodes", "2", "--threads", "2"})).status == 0);
}

TEST_CASE_FIXTURE(Engines, "a crash, a hang or a missing score is an error that shows the output") {
  checkFails("echo Score 5; echo out of cheese >&2; exit 3", "exited with status 3");
  checkFails("echo Score 5; echo out of cheese >&2; exit 3", "out of cheese");
  checkFails("echo 5; kill -SEGV $$", "signal 11");
  checkFails("echo 5; echo done", "done");
  checkFails("true", "It printed nothing");
  checkFails("echo Score nan", "found no score");
  checkFails("echo Score: 12; echo 3.5", "found no score");
  checkFails("echo Score 5; yes 1 | head -c 3000000", "found no score");
  checkFails("echo inf", "found no score");
  checkFails("yes", "time limit", "time_limit = 0.2");
  checkFails("trap '' TERM; echo begun; sleep 100 & echo $! > child; wait", "begun",
             "time_limit = 1");
  CHECK(isGone("my sim/child"));
}

TEST_CASE_FIXTURE(Engines, "Ctrl-C ends an external engine's processes and removes its files") {
  writeEngine("sleep 100 & echo $! > child; printf %s \"$1\" > part; mv part mission; wait");
  const Process process = start(runOnIt());
  for (int wait = 0; wait < 6000 && !has("my sim/mission"); ++wait)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  SUBCASE("Ctrl-C") { kill(process.id, SIGINT); }
  SUBCASE("a scheduler") { kill(process.id, SIGTERM); }
  CHECK(finish(process).status == 130);
  CHECK(isGone("my sim/child"));
  CHECK(!std::filesystem::exists(read("my sim/mission")));
}

TEST_CASE_FIXTURE(Engines, "mistakes in an engine file are refused before any work") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(command = ["no-such-simulator"])", "not executable"},
      {R"(command = ["sh", "{misson}"])", "between braces"},
      {R"(command = "sh run.sh")", "command"},
      {"command = [\"sh\"]\ntimelimit = 5", "time_limit"},
      {"command = [\"sh\"]\nname = \"fast\"", "is taken"}};
  for (const auto& [text, cause] : cases) {
    write("my sim/mine.toml", text);
    checkRefused(run(runOnIt()), cause);
  }
  writeEngine("echo 1");
  checkRefused(run(runOnIt({"--trajectory", "t.csv"})), "only scores");
}

}  // namespace swarmsmith::test
