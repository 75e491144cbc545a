#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "tests/cli/studies.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

using Records = std::vector<reference::Record>;

class Trials : public Studies {
 public:
  Trials() {
    write("half.toml", R"(command = ["sh", "half.sh"])");
    write(
        "half.sh",
        std::string(SWARMSMITH_PROGRAM) +
            R"( run "$1" --model "$2" --controller "$3" --seed "$4" --format csv | awk -F, 'NR == 2 { print $3 / 2 }')");
    write("study.toml", std::string(kSmallStudy) + R"(models = ["design"]
engines = ["fast", "box2d", "half.toml"])");
    output(study("s.h5"));
  }

  Records exportSheet(const std::string& folder, const Words& more = {}) const {
    output(Words{"export", "s.h5", "--target", "automode", "--out", folder} + more);
    return reference::readRecords(path(folder + "/run-sheet.csv"));
  }

  /// Each run scores its place in the order, but for those that stay blank.
  static std::string filled(const Records& sheet, std::size_t blanks = 0) {
    std::string text = "order,label,mission,round,score\n";
    for (const reference::Record& row : sheet) {
      const bool isBlank = std::cmp_less_equal(row.whole("order"), blanks);
      text += fmt::format("{},{},{},{},{}\n", row.text("order"), row.text("label"),
                          row.text("mission"), row.text("round"), isBlank ? "" : row.text("order"));
    }
    return text;
  }

  Exit import(const std::string& sheet, const Words& more = {}) const {
    write("sheet.csv", sheet);
    return run(Words{"import", "s.h5", "sheet.csv"} + more);
  }

  [[nodiscard]] Records measured() const {
    Records all = rows("s.h5");
    std::erase_if(all, [](const reference::Record& row) { return row.text("model") != "robots"; });
    return all;
  }
};

}  // namespace

TEST_CASE_FIXTURE(Trials, "one study is compared across engines and with an imported sheet") {
  const Records sheet = exportSheet("robots", {"--rounds", "2"});
  REQUIRE(sheet.size() == 24);
  CHECK(countValues(sheet, "label") == 12);
  CHECK(countValues({sheet.begin(), sheet.begin() + 12}, "label") == 12);
  CHECK(read("robots/run-sheet.csv").find("random") == std::string::npos);
  exportSheet("again", {"--rounds", "2"});
  exportSheet("other", {"--rounds", "2", "--seed", "2"});
  CHECK(read("again/run-sheet.csv") == read("robots/run-sheet.csv"));
  CHECK(read("other/run-sheet.csv") != read("robots/run-sheet.csv"));
  CHECK(exportSheet("later", {"--first-round", "3"}).front().text("round") == "3");
  CHECK(exportSheet("few", {"--where", "method=random", "--where", "run=2"}).size() == 2);

  checkMentions(import(filled(sheet, 5)).err, "Added 19 scores");
  CHECK(measured().size() == 19);
  checkMentions(import(filled(sheet)).err, "Added 5 scores");
  checkMentions(import(filled(sheet)).err, "Added 0 scores");

  // Each score reaches the design whose controller had its label.
  std::map<std::string, std::string> designOf;
  for (const reference::Record& row : reference::readRecords(path("robots/key.csv")))
    designOf[row.text("label")] = row.text("design");
  REQUIRE(measured().size() == 24);
  for (const reference::Record& row : measured()) {
    const std::string& label =
        sheet.at(static_cast<std::size_t>(row.whole("score") - 1)).text("label");
    const std::string design =
        fmt::format("{}/{}/1000/{}", row.text("mission"), row.text("method"), row.text("run"));
    CHECK(designOf.at(label) == design);
    CHECK(output({"show", "robots/" + label + ".txt"}) == output({"show", "s.h5:" + design}));
  }

  std::set<std::string> worlds;
  for (const auto& finding : nlohmann::json::parse(
           output({"stats", "gap", "s.h5", "--where", "mission=brief-aac", "--format", "json"}))) {
    worlds.insert(fmt::format("{} {}", finding.at("model").get<std::string>(),
                              finding.at("engine").get<std::string>()));
    const auto& drop = finding.at("drops").at(0);
    CHECK(drop.at("n") == 3);
    if (finding.at("engine") == "half") CHECK(drop.at("after") < drop.at("before"));
  }
  CHECK(worlds == std::set<std::string>{"design box2d", "design half", "robots imported"});
  for (const char* analysis : {"summary", "wilcoxon", "friedman"})
    checkMentions(output({"stats", analysis, "s.h5"}), "robots");
  checkMentions(output({"stats", "gap", "s.h5", "--from", "robots"}), "box2d");
  output({"report", "s.h5", "--out", "all.html"});
  output({"report", "s.h5", "--where", "model=robots", "--out", "robots.html"});
  checkRefused(run({"best", "s.h5", "--mission", "brief-aac", "--model", "robots"}),
               "cannot be simulated");
}

TEST_CASE_FIXTURE(Trials, "a sheet with an unmatched, repeated or changed row adds nothing") {
  const Records rows = exportSheet("robots");
  const std::string sheet = filled(rows);
  const std::string label = rows[0].text("label");
  const std::string before = read("s.h5");
  checkRefused(import(replaced(sheet, label, "BBBB-BBBB")),
               R"(sheet.csv:2: the label "BBBB-BBBB" fits no design)");
  checkRefused(import(sheet + "13," + label + ",,1,\n"), "is on line 2 already");
  checkRefused(import(sheet + "13," + label + ",foraging,2,4\n"), "is for the mission");
  checkRefused(import(sheet + "13," + label + ",,2,crashed\n"), R"(found "crashed" as a score)");
  checkRefused(import(filled(rows, 12)), "no scores yet");
  checkRefused(import(sheet, {"--model", "pseudo-reality"}), "is a simulated model");
  const std::string noted = "label,score,notes\n" + label;
  checkRefused(import(noted + ",0,75,\n"), "its decimals");
  checkRefused(import(noted + ",1,\"stuck\n" + rows[1].text("label") + ",2,by 2\"\n"),
               "swallows the row");
  checkRefused(import(noted + ",-1\n"), "--accept-outliers");
  checkMentions(import(noted + ",1e9\n", {"--accept-outliers", "--dry-run"}).err, "Would add 1 ");
  CHECK(read("s.h5") == before);

  CHECK(import("Label;Score\r\n" + replaced(label, "-", " ") + ";1,0\r\n").status == 0);
  checkMentions(import(sheet).err, "Stored already: 1.");
  checkRefused(import("label,score\n" + label + ",2\n"), "already has 1");
  checkRefused(import("label,score\n" + label + ",\n"), "already has 1");
}

TEST_CASE_FIXTURE(Program, "run's trajectories, scored, give their episodes' scores") {
  const std::string scores =
      output({"run", "foraging", "--controller", kExplorer, "--episodes", "3", "--set",
              "duration=40", "--engine", "box2d", "--trajectory", "t.csv", "--format", "csv"});
  write("run.csv", scores);
  write("score.csv",
        output({"score", "foraging", "t.csv", "--set", "duration=40", "--format", "csv"}));
  const Records simulated = reference::readRecords(path("run.csv"));
  const Records scored = reference::readRecords(path("score.csv"));
  REQUIRE(scored.size() == 3);
  for (std::size_t episode = 0; episode < 3; ++episode)
    CHECK(scored[episode].text("score") == simulated[episode].text("score"));
  checkRefused(run({"score", "foraging", "t.csv"}), "the log ends 40 s after the start");

  write("camera.csv",
        "time,robot,x,y\n9000,7,500,468\n9400,7,,\n9500,7,500,468\n9600,7,500,468\n9700,7,500,"
        "469\n9800,7,500,472\n10000,7,500,474\n");
  const Exit camera = run({"score", "aac", "camera.csv", "--set", "robots=1", "--set", "duration=1",
                           "--units", "cm", "--origin", "500,500", "--flip-y", "--time-units", "ms",
                           "--start", "first", "--format", "csv"});
  CHECK(camera.out == "log,episode,dropouts,score\ncamera.csv,0,2,7\n");
  checkMentions(camera.err, R"(the longest is robot "7" for 0.5 s)");
}

TEST_CASE_FIXTURE(Program, "an export that is not validated fails, and leaves nothing") {
  const Words toRobot{"export",   "--controller", kExplorer, "--mission", "stop",
                      "--target", "epuck",        "--out",   "my robot"};
  for (const Words& broken :
       {Words{"--compiler", "no-such-compiler"}, Words{"--emulator", "true"}}) {
    const Exit exit = run(toRobot + broken);
    CHECK(exit.status == 1);
    checkMentions(exit.err, "not validated");
    CHECK(!has("my robot"));
  }
  checkMentions(run(toRobot).err, "Passed: ");
  checkMentions(read("my robot/epuck.xml"), R"(ticks="2500")");
  checkRefused(run(toRobot), "is not empty");
  checkRefused(run({"export", "--controller", "exploration(rwm=5)", "--target", "automode", "--out",
                    "t.txt"}),
               "would not run this tree");
  checkRefused(run({"export", "--controller", kExplorer, "--target", "argos", "--out", "a"}),
               "needs --mission");
  checkRefused(run({"export", "--controller", kExplorer, "--target", "dot", "--model", "design",
                    "--out", "a"}),
               "has no effect");
  CHECK(!has("a"));
  write("mine.argos", "precious");
  for (const Words& target : {Words{"dot"}, Words{"automode"}, Words{"argos", "--mission", "aac"}})
    checkRefused(
        run(Words{"export", "--controller", kExplorer, "--out", "mine.argos", "--target"} + target),
        "exists");
  CHECK(read("mine.argos") == "precious");
}

}  // namespace swarmsmith::test
