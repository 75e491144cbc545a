#include <doctest/doctest.h>

#include <map>
#include <set>

#include "core/files.hpp"
#include "core/text.hpp"
#include "stats/moments.hpp"
#include "stats/store/snapshot.hpp"
#include "tests/cli/studies.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

/// The first block of that language in a page of the manual.
std::string exampleIn(const std::string& page, const std::string& language) {
  const std::string text = readTextFile(SWARMSMITH_SOURCE_DIR "/docs/" + page);
  const std::size_t start = text.find('\n', text.find("```" + language));
  return text.substr(start + 1, text.find("```", start) - start - 1);
}

}  // namespace

TEST_CASE_FIXTURE(Studies, "a study pairs its assessments, on seeds that no design has") {
  output(study("s.h5"));
  const auto all = rows("s.h5");
  REQUIRE(all.size() == 2 * 2 * 3 * 2 * 2);
  std::map<std::string, std::set<std::string>> seedsOfBlock;
  for (const reference::Record& row : all) {
    seedsOfBlock[row.text("mission") + row.text("run") + row.text("episode")].insert(
        row.text("seed"));
    CHECK(std::stoull(row.text("seed")) % 2 == 0);
    CHECK(row.number("seed") < 1e15);
  }
  for (const auto& [block, seeds] : seedsOfBlock) CHECK(seeds.size() == 1);
  CHECK(countValues(all, "seed") == seedsOfBlock.size());
  CHECK(readStore(path("s.h5")).table("designs").find("seed")->levels.size() == 12);
}

TEST_CASE_FIXTURE(Studies, "a study that grows computes only what is new, in any order") {
  output(study("grown.h5"));
  const Table before = readStore(path("grown.h5")).table("designs");
  std::string larger = replaced(kSmallStudy, R"(["cherry-random", "random"])",
                                R"(["icepop", "random", "cherry-random"])");
  larger = replaced(replaced(larger, "designs = 3", "designs = 4"), "evaluations = 2",
                    "evaluations = 3");
  write("study.toml", larger + R"(models = ["noiseless", "pseudo-reality", "design"])");
  const std::string estimate = output(study("grown.h5") + Words{"--dry-run"});
  checkMentions(estimate, "In all: 24 designs with up to 26640 episodes, and 216 to assess");
  checkMentions(estimate, "To do:  12 designs with up to 13320 episodes, and 168 to assess");
  checkMentions(estimate, "Time:   about ");
  output(study("grown.h5"));
  CHECK(table("grown.h5") == undisturbedTable());
  const Table after = readStore(path("grown.h5")).table("designs");
  REQUIRE(after.size() == 24);
  for (std::size_t row = 0; row < before.size(); ++row) CHECK(after.row(row) == before.row(row));
}

TEST_CASE_FIXTURE(Studies,
                  "a changed definition is refused with its difference, but a new layout is not") {
  const std::string mission = replaced(output({"show", "aac"}), "duration = 120", "duration = 5");
  write("paper/mine.toml", mission);
  write("paper/rules.bnf", output({"show", "maple-trees"}));
  const std::string text = R"(missions = ["mine.toml"]
    methods = [{ name = "mine", method = "maple", set = { optimiser = "grammatical-evolution", grammar = "rules.bnf", population = 10 } },
               { name = "manual", controllers = ["--nstates 1 --s0 1"] }]
    budgets = [500]
    designs = 1)";
  write("paper/study.toml", text);
  const Words command{"study", "paper/study.toml", "--store", "s.h5"};
  output(command);
  const std::string stored = read("s.h5");

  write("paper/mine.toml", "# New words.\r\n" + replaced(mission, "duration = 5", "duration=5.0"));
  checkMentions(run({"study", path("paper/study.toml"), "--store", "s.h5"}).err, "nothing to do");
  const std::vector<std::array<std::string, 4>> edits{
      {"mine.toml", "robots = 20", "robots = 21", "stored: robots = 20\n  now:    robots = 21"},
      {"rules.bnf", "exploration", "exploration ", "another definition of the method \"mine\""},
      {"study.toml", "population = 10", "population = 12", "now:    population = 12"},
      {"study.toml", R"(--s0 1")", R"(--s0 1", "--nstates 1 --s0 2")", "A controller for each run"},
      {"study.toml", "--s0 1", "--s0 2", "now:    --nstates 1 --s0 2"},
      {"study.toml", "designs = 1", "designs = 1\nseed = 2", "now:    seed = 2"}};
  for (const auto& [file, from, to, difference] : edits) {
    const std::string original = read("paper/" + file);
    write("paper/" + file, replaced(original, from, to));
    checkRefused(run(command), difference);
    write("paper/" + file, original);
  }
  checkRefused(finish(spawn(Words{"env", "SWARMSMITH_SIMD=sse4", SWARMSMITH_PROGRAM} + command)),
               "revision = \"1-");
  CHECK(read("s.h5") == stored);
}

TEST_CASE_FIXTURE(Studies, "a mistake anywhere in a study is reported before any work") {
  const std::vector<std::array<std::string, 3>> mistakes{
      {"designs", "desings", R"(study.toml:8: unknown key "desings"; did you mean "designs"?)"},
      {R"("random"])", R"("randon"])", R"(study.toml:6: methods[1]: "randon" is neither)"},
      {R"("random"])", R"("random", "random"])", "listed twice"},
      {R"("random"])", R"("random", "chocolate"])", "budgets[0]: a budget of 1000 is too small"},
      {R"("random"])", R"({ method = "icepop", vary = { samples = [5, 0] } }])",
       "samples: found 0"},
      {R"("random"])", R"({ method = "icepop", vary = { robots = [5] } }])", "no effect"},
      {R"("random"])", R"({ method = "icepop", set = { samples = 5 } }])", "needs a `name`"},
      {R"("random"])", R"({ name = "m", controllers = ["none.txt"] }])",
       "methods[1].controllers[0]"},
      {"robots = 8 } },\n]", "robots = 8 }, vary = { radio_range = \"0:200:50\" } },\n]",
       "found 150"},
      {"\"brief-sca\"", "\"\"", "expected 1 to 4096 bytes"},
      {"evaluations = 2", "engines = [\"webots\"]", "unknown engine"},
      {"evaluations = 2", R"(design_models = [{ name = "design", model = "noiseless" }])",
       "two different models"},
      {"evaluations = 2", "seed = -1", "seed: found -1"},
      {"designs = 3", "designs = 1000000", "past the limit"},
      {"budgets = [1000]", "", R"("budgets" is missing)"}};
  for (const auto& [from, to, cause] : mistakes) {
    write("study.toml", replaced(kSmallStudy, from, to));
    checkRefused(run(study("s.h5")), cause);
    checkRefused(run({"show", "study.toml"}), cause);
    CHECK(!has("s.h5"));
  }
  write("study.toml", kSmallStudy);
  checkRefused(run(study("s.h5") + Words{"--shard", "4/3"}), "expected I/N");
  checkRefused(run(study("nowhere/s.h5")), "No such file");
}

TEST_CASE_FIXTURE(Studies, "the manual's study is valid") {
  write("study.toml", exampleIn("studies.md", "toml"));
  checkMentions(output({"study", "study.toml", "--dry-run"}), "In all: ");
}

TEST_CASE_FIXTURE(Studies, "h5py reads a store by the manual's example, and every row replays") {
  write("study.toml", R"(
    missions = [{ generator = "mg1", count = 1, seed = 3 },
                { name = "é", mission = "foraging", set = { duration = 10, objective.formula = "sum(count(inside(nest))) + 1" }, vary = { robots = [5, 7] } }]
    methods = [{ method = "evostick", vary = { population = [30] } }, { name = "manual", controllers = "selector(phototaxis) " }]
    models = [{ name = "family", model = "design", set = { wheels = [0, 0.3], message_loss = [0.5, 1] } }]
    budgets = 400
    designs = 1
    evaluations = 2)");
  output(study("paper.h5"));
  write("read.py", exampleIn("store.md", "python") + R"(
import subprocess, sys
assert set(scores.mission) > {"é"} and scores["drawn.wheels"].nunique() == 4
for _, row in scores.iterrows():
    for kind in "mission", "model", "controller":
        open(kind, "w", encoding="utf-8").write(texts[row[kind + "_text"]])
    replay = subprocess.check_output([sys.argv[1], "run", "mission", "--model", "model", "--controller",
                                      "controller", "--seed", str(row.seed), "--format", "csv"], text=True)
    assert float(replay.split(",")[-1]) == row.score, (row, replay)
print("replayed", len(scores), scores.score.nunique() > 4)
)");
  const Exit exit = finish(spawn({"/usr/bin/python3", "read.py", SWARMSMITH_PROGRAM}));
  CHECK_MESSAGE(exit.out.ends_with("replayed 12 True\n"), exit.err);
}

TEST_CASE_FIXTURE(Studies, "stored designs serve as controllers, and their seed makes them again") {
  output(study("s.h5"));
  const std::string address = "s.h5:brief-aac/random/1000/2";
  const Words brief{"--set", "duration=15", "--set", "robots=8"};
  const Table designs = readStore(path("s.h5")).table("designs");
  for (std::size_t row = 0; row < designs.size(); ++row) {
    if (designs.text("mission", row) + designs.text("method", row) + designs.text("run", row) !=
        "brief-aacrandom2")
      continue;
    output(Words{"design", "aac", "--method", "random", "--budget", "1000", "--seed",
                 designs.text("seed", row), "--out", "again.txt"} +
           brief);
  }
  CHECK(output({"show", "--controller", address}) == output({"show", "again.txt"}));
  CHECK(output({"run", "aac", "--controller", address + "/design_model=design"}) ==
        output({"run", "aac", "--controller", "again.txt"}));
  output(Words{"design", "aac", "--method", "cherry", "--budget", "100", "--start", address} +
         brief);
  checkRefused(run({"show", "s.h5:brief-aac/random"}),
               "fits 3 designs:\n  brief-aac/random/1000/1\n");
  checkRefused(run({"show", "s.h5:brief-aac/random/1000/4"}), "allowed: 1, 2, 3");
}

TEST_CASE_FIXTURE(Studies, "design --store keeps the design, its curve and its summary's scores") {
  const Words command{"design", "aac",         "--method", "cherry", "--budget", "640",
                      "--set",  "duration=10", "--seed",   "7",      "--store",  "s.h5"};
  const Exit exit = run(command);
  REQUIRE(exit.status == 0);
  CHECK(output({"show", "s.h5:aac/cherry/640/7"}) == output({"show", "--controller", exit.out}));
  Moments scores;
  for (const reference::Record& row : rows("s.h5")) {
    if (row.text("model") == "design") scores.add(row.number("score"));
  }
  CHECK(scores.count() == 100);
  checkMentions(exit.err, fmt::format("design           {:.5g} ", scores.mean()));
  const Table series = readStore(path("s.h5")).table("series");
  REQUIRE(series.size() == 11);
  CHECK(series.text("time", 10) == "640");
  CHECK(series.value("value", 10) > series.value("value", 0));

  const std::string once = table("s.h5");
  output(command);
  CHECK(table("s.h5") == once);
  output(command + Words{"sca", "--vary", "robots=5,6"});
  output({"show", "s.h5:aac+sca/cherry/640/7/robots=5,6"});
  output(command + Words{"--set", "robots=4"});
  CHECK(output({"show", "s.h5:aac/cherry/640/7"}) == output({"show", "--controller", exit.out}));
  checkRefused(run(command + Words{"--out", "./s.h5"}), "name the same file");
}

TEST_CASE_FIXTURE(Studies, "best picks among the designs for one mission, and names the leaders") {
  write("seeker.txt", "--nstates 1 --s0 2");
  write("study.toml", R"(
    missions = [{ name = "home", mission = "foraging", set = { duration = 30, objective.formula = "sum(count(inside(nest))) + 1" }, vary = { robots = [5, 6] } }]
    methods = [{ name = "manual", controllers = ["--nstates 1 --s0 1", "seeker.txt", "--nstates 1 --s0 3"] }])");
  output(study("s.h5"));
  const Words best{"best", "s.h5", "--mission", "home"};
  checkRefused(run(best), "choose with --where, on robots");
  const Exit exit = run(best + Words{"--where", "robots=5"});
  CHECK(exit.out == "--nstates 1 --s0 2\n");
  checkMentions(exit.err, "standard error\nhome/manual/0/2/robots=5");
  checkMentions(exit.err, "\"pseudo-reality\"");
  CHECK(output(best + Words{"--where", "robots=5,run!=2"}) == "--nstates 1 --s0 1\n");
  checkRefused(run({"best", "s.h5", "--mission", "hom"}), R"(did you mean "home"?)");
}

}  // namespace swarmsmith::test
