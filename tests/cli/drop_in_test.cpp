#include <doctest/doctest.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "tests/cli/studies.hpp"
#include "tests/interop/experiments.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

const Words kGatherer{"--nstates", "1", "--s0", "4", "--att0", "5"};

class DropInTest : public Studies {
 public:
  DropInTest() { write("x.argos", kExperiment); }

  /// From `run`, on the seed 7.
  [[nodiscard]] std::string scoreOn(const std::string& mission, const std::string& controller,
                                    const Words& more = {}) const {
    const std::string rows = output(
        Words{"run", mission, "--controller", controller, "--seed", "7", "--format", "csv"} + more);
    return rows.substr(rows.rfind(',') + 1);
  }
};

}  // namespace

TEST_CASE_FIXTURE(DropInTest,
                  "automode takes upstream's flags, and the file's noise unless a model is named") {
  const Words call{"automode", "-n", "-c", "x.argos", "--seed", "7"};
  const std::string gatherer = "--nstates 1 --s0 4 --att0 5";
  const std::string score = scoreOn("x.argos", gatherer);
  CHECK(output(call + Words{"--fsm-config"} + kGatherer) == "Score " + score);
  CHECK(output(call + Words{"--fsm-config", gatherer}) == "Score " + score);
  CHECK(output(call) == "Score " + score);
  CHECK(scoreOn("x.argos", gatherer, {"--model", "x.argos"}) == score);
  CHECK(scoreOn("x.argos", gatherer, {"--model", "design"}) != score);
  CHECK(output(call + Words{"--model", "design"}) ==
        "Score " + scoreOn("x.argos", gatherer, {"--model", "design"}));

  const std::string tree = "--nroot 3 --nchildroot 1 --n0 5 --a0 2 --p0 0";
  const std::vector<std::string_view> flags = split(tree, " ");
  CHECK(output(call + Words{"--bt-config"} + Words(flags.begin(), flags.end())) ==
        "Score " + scoreOn("x.argos", tree));
  const std::string genome = reference::folder() / "argos/genomes/foraging.genome";
  CHECK(output(call + Words{"-g", genome}) == "Score " + scoreOn("x.argos", genome));
  checkMentions(run({"automode", "-c", "x.argos"}).err, "from the clock");
  checkRefused(run(call + kGatherer), "--fsm-config");

  write("mine.argos", replaced(replaced(kExperiment, "chocolate_aac", "mine"), "loss_prob",
                               R"(nois_std_deviation="1.5" loss_prob)"));
  checkRefused(run({"automode", "-c", "mine.argos", "-s", "7"}), "--mission");
  write("aac.toml", replaced(output({"show", "aac"}), "radius = 1.2", "radius = 0.9"));
  const Exit named = run({"automode", "-c", "mine.argos", "-s", "7", "--mission", "aac.toml"});
  CHECK(named.out == "Score " + score);
  checkMentions(named.err, "ARGoS ignores nois_std_deviation");
}

TEST_CASE_FIXTURE(DropInTest,
                  "an .argos file serves as a mission in every command, with its own noise") {
  write("x.toml", output({"show", "x.argos"}));
  CHECK(scoreOn("x.toml", kExplorer, {"--model", "x.argos"}) == scoreOn("x.argos", kExplorer));
  output({"view", "x.argos", "--controller", kExplorer, "--out", "x.html"});
  output({"design", "x.argos", "--method", "random", "--budget", "200", "--store", "d.h5"});
  CHECK(rows("d.h5").front().text("design_model") == "x");
  output({"sweep", "x.argos", "--controller", kExplorer, "--vary", "robots=3,4", "--episodes", "1",
          "--store", "w.h5"});
  CHECK(rows("w.h5").front().text("model") == "x");
  write("in/x.argos", kExperiment);
  write("in/study.toml",
        "missions = [\"x.argos\"]\nmethods = [\"random\"]\nbudgets = [200]\ndesigns = 1");
  output({"study", "in/study.toml", "--store", "s.h5"});
  CHECK(rows("s.h5").back().text("model") == "x");
  checkRefused(run({"design", "x.argos", "aac", "--budget", "5000"}), "different noise");

  output({"export", "--controller", kExplorer, "--mission", "x.argos", "--target", "argos", "--out",
          "y.argos"});
  CHECK(has("y-plugin/Makefile"));
  output({"export", "--controller", "s.h5:x/random", "--target", "argos", "--out", "z.argos"});
  CHECK(scoreOn("z.argos", kExplorer) == scoreOn("x.argos", kExplorer));
  CHECK(scoreOn("y.argos", kExplorer) == scoreOn("x.argos", kExplorer));
}

TEST_CASE_FIXTURE(DropInTest, "target-runner prints one number to minimise, and nothing else") {
  write("deaf.argos", replaced(kExperiment, R"(id="epuck")", R"(id="epuck_")"));
  const Words call{"3", "1", "7", "deaf.argos", "--nstates", "1", "--s0", "2"};
  const Exit exit = run(Words{"target-runner"} + call);
  CHECK(exit.out == '-' + scoreOn("deaf.argos", "--nstates 1 --s0 2"));
  CHECK(exit.err.empty());
  CHECK(output(call) == exit.out);
  CHECK(std::stod(output(Words{"3", "1", "7", "spc"} + kGatherer)) ==
        -std::stod(scoreOn("spc", "--nstates 1 --s0 4 --att0 5")));
  checkRefused(run({"3", "1", "7", "x.argos", "--nstates", "2", "--s0", "1", "--n0", "1", "--n0x0",
                    "3", "--c0x0", "5", "--p0x0", "1", "--s1", "1"}),
               R"fix((0, "NumStates-2"))fix");
}

TEST_CASE_FIXTURE(DropInTest, "the published experiment files run") {
  const std::filesystem::path folder = reference::publishedFolder() / "argos";
  if (!exists(folder)) {
    MESSAGE("SKIPPED: the published data is absent");
    return;
  }
  int files = 0;
  for (const std::filesystem::path& file : pathsIn(folder)) {
    if (file.extension() == ".txt") continue;
    const Exit exit = run(Words{"automode", "-c", file, "-s", "1", "--fsm-config"} + kGatherer);
    CHECK_MESSAGE(exit.out.starts_with("Score "), exit.err);
    const bool isDeaf = file.extension() == ".argos" && file.stem() != "foraging_nn";
    CHECK((exit.err.find("no message arrives") != std::string::npos) == isDeaf);
    ++files;
  }
  CHECK(files == 8);
}

}  // namespace swarmsmith::test
