#include <doctest/doctest.h>

#include "tests/cli/studies.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

Words sweepOf(const Words& options) {
  return Words{"sweep", "aac", "--set", "duration=10", "--store", "s.h5"} + options;
}

}  // namespace

TEST_CASE_FIXTURE(Studies, "a sweep's rows are what run gives at each point, on the same seeds") {
  write("roamer.txt", kExplorer);
  output(sweepOf({"--controller", "roamer.txt", "--vary", "mission.robots=5,10", "--vary",
                  "arena.side=0.66:0.76:0.1", "--together", "robots,arena.side", "--vary",
                  "wheels=0,0.5", "--vary", "controller.rwm0=1,90", "--episodes", "2"}));
  const auto all = rows("s.h5");
  REQUIRE(all.size() == 16);
  CHECK(countValues(all, "seed") == 2);
  CHECK(countValues(all, "score") > 8);
  for (const reference::Record& row : all) {
    CHECK(row.text("method") == "roamer");
    CHECK(row.text("arena.side") == (row.text("robots") == "5" ? "0.66" : "0.76"));
    Words replay{"run",      "aac", "--controller", "roamer.txt",
                 "--format", "csv", "--seed",       row.text("seed")};
    for (const std::string key :
         {"duration", "robots", "arena.side", "model.wheels", "controller.rwm0"})
      replay = replay + Words{"--set", key + "=" + row.text(key)};
    CHECK(output(replay).ends_with("," + row.text("score") + "\n"));
  }
}

TEST_CASE_FIXTURE(Studies, "a sweep resumes, and grows by points and by episodes") {
  const Words both{"--controller", kExplorer, "--controller=--nstates 1 --s0 2"};
  output(sweepOf(both + Words{"--vary", "robots=2,3", "--episodes", "1500"}));
  const Words larger = both + Words{"--vary", "robots=1:3:1", "--episodes", "1600"};
  checkMentions(run(sweepOf(larger)).err, "To do: 3600 episodes");
  const std::string grown = table("s.h5");
  std::filesystem::remove(path("s.h5"));
  output(sweepOf(larger));
  CHECK(table("s.h5") == grown);
  CHECK(countValues(rows("s.h5"), "method") == 2);
}

TEST_CASE_FIXTURE(Studies, "a sweep of stored designs keeps their method and run") {
  output(study("s.h5"));
  const std::string before = table("s.h5");
  const Words sweep{"--designs", "s.h5",    "--where", "method=random", "--vary",
                    "light=0:1", "--latin", "4",       "--episodes",    "1"};
  output(Words{"sweep", "brief-aac", "--store", "t.h5"} + sweep);
  const auto all = rows("t.h5");
  CHECK(all.size() == 12);
  CHECK(countValues(all, "run") == 3);
  CHECK(countValues(all, "model.light") == 4);
  CHECK(all[0].text("method") + all[0].text("budget") + all[0].text("design_mission") ==
        "random1000brief-aac");
  checkRefused(run(sweepOf(sweep)), "add --where \"mission=brief-");
  CHECK(table("s.h5") == before);
  output(sweepOf(sweep + Words{"--where", "mission=brief-sca"}));
  CHECK(rows("s.h5").size() == 48 + 12);

  const Words gap{"stats", "gap", "s.h5", "--normalise", "none", "--format", "csv"};
  const std::string ofStudy = output(gap);
  output({"sweep", "brief-aac", "--designs", "s.h5", "--episodes", "3", "--store", "s.h5"});
  CHECK(output(gap) == ofStudy);
}

TEST_CASE_FIXTURE(Studies, "a mistake at any point of a sweep is reported before any work") {
  const std::vector<std::pair<Words, std::string>> mistakes{
      {{"--vary", "robots=5,10,5000"}, "5000 robots do not fit"},
      {{"--vary", "rwm0=5,-1"}, "(at controller.rwm0=-1)"},
      {{"--vary", "att0=1,2"}, "att0"},
      {{"--vary", "wheels=0,1,0,2"}, "comes twice"},
      {{"--vary", "wheels=0:1"}, "--latin"},
      {{"--vary", "wheels=0.1,"}, "a value is empty"},
      {{"--vary", "samples=5,10"}, "no effect"},
      {{"--vary", "duration=5,10"}, "already set"},
      {{"--vary", "robots=5,6", "--vary", "light=0,0.1,0.2", "--together", "robots,light"},
       "has 2 values"},
      {{"--vary", "robots=5,6", "--together", "robots,light"}, "model.light is not varied"},
      {{"--vary", "wheels=0:1:0.0001", "--vary", "light=0:1:0.0001"}, "more than the limit"},
      {{"--controller", kExplorer}, "two controllers"},
      {{"--where", "run=1"}, "no effect without --designs"}};
  for (const auto& [options, cause] : mistakes) {
    checkRefused(run(sweepOf(Words{"--controller", kExplorer} + options)), cause);
    CHECK(!has("s.h5"));
  }
}

}  // namespace swarmsmith::test
