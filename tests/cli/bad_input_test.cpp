#include <doctest/doctest.h>

#include <algorithm>
#include <array>

#include "core/files.hpp"
#include "core/limits.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {

TEST_CASE_FIXTURE(Program, "a bad mission file exits with 2 and names the line and the cause") {
  const std::string good = output({"show", "foraging"});
  const std::vector<std::array<std::string, 3>> mistakes{
      {"duration", "duraton", R"(bad.toml:3: unknown key "duraton"; did you mean "duration"?)"},
      {R"(nests = ["nest"])", R"(nests = ["nets"])", R"(objective.nests[0]: unknown name "nets")"},
      {"radius = 0.15", "radius = -0.15", "zones[0].circle.radius: found -0.15"},
      {"side = 0.66", "side = nan", "bad.toml:9: arena.side: found nan"},
      {"side = 0.66", "side = 0,66", "bad.toml:9: "},
      {"robots = 20", "robots = 2000", "bad.toml:4: robots: 2000 robots do not fit"},
      {"robots = 20", "robots = 60001", "from 1 to 60000"},
      {"duration = 120", "duration = 1e9", "at most 1000000"},
      {"robots = 20\n", "", R"(the key "robots" is missing)"},
      {"name =", "#" + std::string(limits::kFileBytes, ' ') + "\nname =", "larger than the limit"},
  };
  for (const auto& [from, to, cause] : mistakes) {
    write("bad.toml", replaced(good, from, to));
    checkRefused(run({"run", "bad.toml", "--controller", kExplorer}), cause);
    checkRefused(run({"show", "bad.toml"}), cause);
  }
}

TEST_CASE_FIXTURE(Program,
                  "a bad tree, genome, formula or output exits with 2 and names the cause") {
  const std::string genome =
      readTextFile(SWARMSMITH_SOURCE_DIR "/tests/reference/argos/genomes/rm12.genome");
  const std::vector<std::array<std::string, 2>> controllers{
      {"selector(stop, exploration(rwm=",
       "bad.txt: at character 32: found the end, expected a number"},
      {"--nroot 3 --nchildroot 2 --n0 5 --a0 1 --p0 0", "bad.txt: --n1 (a node type"},
      {genome.substr(0, genome.size() / 2), "bad.txt"},
      {replaced(genome, "node 15 1 1 3", "node 15 1 0 0"), "bad.txt: found 14 inputs"},
      {replaced(genome, "16 -0.110", "16 inf"), "bad.txt:20: WEIGHT: found \"inf\""},
  };
  for (const auto& [text, cause] : controllers) {
    write("bad.txt", text);
    checkRefused(run({"run", "aac", "--controller", "bad.txt"}), cause);
    checkRefused(run({"show", "bad.txt"}), cause);
  }
  write("bad.toml", replaced(output({"show", "stop"}), "inside(spot)", "inside(sport)"));
  checkRefused(run({"run", "bad.toml", "--controller", kExplorer}),
               "objective.define.found: at character 28: unknown zone \"sport\"");
  checkRefused(run({"generate", "--count", "1", "--out", "set", "--class", "homming"}),
               "did you mean \"homing\"");
  checkRefused(run({"design", "aac", "--budget", "5000", "--out", "a", "--history", "./a"}),
               "name the same file");
  checkRefused(run({"generate", "--count", "1", "--out", "bad.toml"}), "cannot make the folder");
}

TEST_CASE_FIXTURE(Program, "a bad option of run exits with 2 and names the cause") {
  write("model.toml", "nois_std_deviation = 0.05");
  const std::vector<std::array<std::string, 3>> mistakes{
      {"--model", "model.toml", R"(model.toml:1: unknown key "nois_std_deviation")"},
      {"--model", "desing", R"(did you mean "design"?)"},
      {"--model", ".", "Is a directory"},
      {"--engine", "slow", R"(unknown engine "slow")"},
      {"--episodes", "0", "--episodes: found \"0\""},
      {"--episodes", "1e10", "from 1 to 1000000000"},
      {"--seed", "-1", "--seed: found \"-1\""},
      {"--threads", "many", "--threads: found \"many\""},
      {"--format", "xml", "allowed: table, csv, json"},
      {"--episode", "3", R"(did you mean "--episodes"?)"},
      {"--set", "robots", "expected KEY=VALUE"},
      {"--set", "robot=3", R"(did you mean "robots"?)"},
      {"--set", "model.wheels=-1", R"(--set "model.wheels=-1": wheels: found -1)"},
      {"--set", "name=x", "ambiguous"},
      {"--set", "max_states=2", "a method setting has no effect here"},
      {"--set", "controller.att0=2", "does not use"},
      {"--set", "s0=6", "a behaviour module"},
      {"--set", "s0=4", "--att0 (a parameter of attraction) is missing"},
      {"--set", "rwm0=five", "found \"five\""},
  };
  for (const auto& [option, value, cause] : mistakes) {
    checkRefused(run({"run", "foraging", "--controller", kExplorer, option, value}), cause);
  }
}

TEST_CASE_FIXTURE(Program, "a bad command exits with 2 and names the cause") {
  checkRefused(run({"desing"}), R"(did you mean "design"?)");
  checkRefused(run({"run", "foraging"}), "--controller is required");
  checkRefused(run({"run", "foraging", "--controller", "lost.txt"}),
               "\"lost.txt\" is neither a file");
  checkRefused(run({"run", "aac", "--controller", "--nstates", "1", "--s0", "1"}), "in quotes");
  checkRefused(run({"run", "aac", "--controller", kExplorer, "--seed", "1", "--seed", "2"}),
               "--seed");
  checkRefused(run({"show", kExplorer}), "after --controller");
  checkRefused(run({"list", "robots"}), "allowed: missions, models, methods, grammars, engines");
  checkRefused(run({"design", "aac", "--budget", "5000", "--set", "rwm0=3"}), "no effect");
  checkRefused(run({"design", "aac", "--budget", "1e8", "--out", "no/such/folder"}),
               "cannot write");
}

TEST_CASE_FIXTURE(Program, "too small a budget is told the least that works, and loses no file") {
  write("best.txt", "precious");
  checkRefused(run({"design", "aac", "--budget", "1349", "--out", "best.txt"}), "at least 1350");
  CHECK(read("best.txt") == "precious");
}

}  // namespace swarmsmith::test
