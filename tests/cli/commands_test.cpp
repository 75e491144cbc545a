#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/text.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/errors.hpp"

namespace swarmsmith::test {
namespace {

/// The fenced blocks of one language in a page of the manual.
std::vector<std::string> examplesIn(const std::string& page, const std::string& language) {
  const std::string text = readTextFile(SWARMSMITH_SOURCE_DIR "/docs/" + page);
  const std::string fence = "```" + language + "\n";
  std::vector<std::string> examples;
  for (std::size_t start = text.find(fence); start != std::string::npos;
       start = text.find(fence, start)) {
    start += fence.size();
    examples.push_back(text.substr(start, text.find("```", start) - start));
  }
  return examples;
}

}  // namespace

TEST_CASE_FIXTURE(Program, "run gives episode i the seed --seed + i, in every format") {
  const auto runAs = [&](const char* format, const char* seed, const char* episodes) {
    return output({"run", "aac", std::string("--controller=") + kExplorer, "--seed", seed,
                   "--episodes", episodes, "--format", format});
  };
  const auto json = nlohmann::json::parse(runAs("json", "010", "3"));
  CHECK(json["controller"] == kExplorer);
  const int last = json["episodes"][2]["score"];
  CHECK(runAs("csv", "12", "1") == fmt::format("episode,seed,score\n0,12,{}\n", last));
  CHECK(split(runAs("csv", "10", "3"), "\n").size() == 4);
  checkMentions(runAs("table", "10", "3"), fmt::format("mean {:.6g}", json["mean"].get<double>()));
  CHECK(nlohmann::json::parse(runAs("json", "1", "1"))["sd"].is_null());
}

TEST_CASE_FIXTURE(Program, "what show prints, saved in any editor, runs as the built-in does") {
  const std::string expected = output(
      {"run", "sca", "--model", "pseudo-reality", "--controller", kExplorer, "--episodes", "3"});
  const auto saveOnWindows = [&](const char* file, const std::string& text) {
    write(file, "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"));
  };
  saveOnWindows("mission.toml", output({"show", "sca"}));
  saveOnWindows("model.toml", output({"show", "pseudo-reality"}));
  saveOnWindows("method.toml", output({"show", "chocolate"}));
  saveOnWindows("controller.txt", std::string(kExplorer) + "\n\n");
  CHECK(output({"run", "mission.toml", "--model", "model.toml", "--controller", "controller.txt",
                "--episodes", "3"}) == expected);
  CHECK(output({"show", "method.toml"}) == output({"show", "chocolate"}));
  CHECK(output({"show", "controller.txt"}) == output({"show", "--controller", kExplorer}));
}

TEST_CASE_FIXTURE(Program, "--set changes what editing the file would") {
  write("mission.toml", replaced(output({"show", "aac"}), "radius = 0.3", "radius = 0.4"));
  write("model.toml", replaced(output({"show", "design"}), "wheels = 0.05", "wheels = 0.2"));
  const std::string edited = output({"run", "mission.toml", "--model", "model.toml", "--controller",
                                     "--nstates 1 --s0 0 --rwm0 9", "--episodes", "3"});
  CHECK(output({"run", "--set", "mission.zones.target.circle.radius=0.4", "--set", "wheels=.2",
                "--set", "rwm0=9", "aac", "--controller", kExplorer, "--episodes", "3"}) == edited);
  CHECK(output({"run", "aac", "--controller", kExplorer, "--episodes", "3"}) != edited);
}

TEST_CASE_FIXTURE(Program, "design prints only a controller, which run accepts") {
  const Exit design =
      run({"design", "foraging", "--method", "chocolate", "--budget", "1350", "--out", "best.txt"});
  REQUIRE(design.status == 0);
  CHECK(design.out.starts_with("--nstates"));
  CHECK(split(design.out, "\n").size() == 1);
  CHECK(read("best.txt") == design.out);
  for (const char* part : {" of 1350 episodes in ", "  design ", "  pseudo-reality "})
    checkMentions(design.err, part);
  CHECK(design.err.find('\r') == std::string::npos);
  checkMentions(output({"run", "foraging", "--controller", "best.txt"}), "score");
  CHECK(output({"design", "foraging", "--budget", "1.35e3", "--threads", "1"}) == design.out);
}

TEST_CASE_FIXTURE(Program,
                  "design trains on several missions and ranges, from a start, with a history") {
  const Exit design =
      run({"design", "aac", "--method", "cherry", "--set", "duration=5", "sca", "--vary",
           "robots=4:8:2", "--budget", "600", "--start", kExplorer, "--history", "history.jsonl"});
  REQUIRE_MESSAGE(design.status == 0, design.err);
  checkMentions(design.err, "aac\n  design ");
  checkMentions(design.err, "sca\n  design ");
  const std::string history = read("history.jsonl");
  const std::vector<std::string_view> lines = split(history, "\n");
  CHECK(nlohmann::json::parse(lines.front()) ==
        nlohmann::json{{"episodes", 0}, {"controller", kExplorer}});
  CHECK(nlohmann::json::parse(lines.back())["controller"].get<std::string>() + "\n" == design.out);
  for (const auto& [values, cause] :
       {std::pair("robots=9:1:1", "expected from:to:step"),
        std::pair("robots=1:1e9:1", "limit of 10000"), std::pair("robots=5,0", "robots=0"),
        std::pair("wheels=0,1", "a model setting has no effect here")}) {
    const Exit refused = run({"design", "aac", "--budget", "5000", "--vary", values});
    CHECK(refused.status == 2);
    checkMentions(refused.err, cause);
  }
}

TEST_CASE_FIXTURE(Program, "Ctrl-C prints the best controller so far, and keeps the old file") {
  write("best.txt", "old");
  const Exit cut = interrupted(
      {"design", "foraging", "--method", "cherry-random", "--budget", "1e8", "--out", "best.txt"});
  CHECK(cut.status == 130);
  CHECK(cut.out.starts_with("--nstates"));
  checkMentions(cut.err, "the design is incomplete");
  CHECK(read("best.txt") == "old");
}

TEST_CASE_FIXTURE(Program, "a method file finds its grammar beside itself") {
  write("mine/stop.bnf",
        "<tree> ::= sequence*(selector(black-floor(p=<p>), stop))\n<p> ::= 0.5 | 1");
  write("mine/method.toml",
        "architecture = 'behaviour-tree'\noptimiser = 'grammatical-evolution'\ngrammar = "
        "'stop.bnf'\npopulation = 4");
  checkMentions(output({"design", "aac", "--method", "mine/method.toml", "--budget", "100"}),
                "), stop))\n");
}

TEST_CASE_FIXTURE(Program, "list and show describe what there is") {
  CHECK(split(output({"list", "missions"}), "\n").size() == 13);
  checkMentions(output({"list", "models"}), "pseudo-reality");
  checkMentions(output({"list", "methods"}), "chocolate");
  checkMentions(output({"list", "engines"}), "fast");
  const std::string words =
      output({"show", "--controller",
              "--nstates 2 --s0 2 --n0 1 --n0x0 0 --c0x0 4 --p0x0 3 --w0x0 2 --s1 4 --att1 2.9"});
  checkMentions(
      words,
      "state 0, phototaxis: drive towards the light\n  to state 1 when it hears fewer than 3");
  checkMentions(words, "with gain 2\n");
  for (const char* command : {"run", "design", "generate", "list", "show"}) {
    checkMentions(output({command, "--help"}), std::string("  swarmsmith ") + command + " ");
  }
}

TEST_CASE_FIXTURE(Program, "every built-in mission runs with every architecture") {
  write("net.genome",
        readTextFile(SWARMSMITH_SOURCE_DIR "/tests/reference/argos/genomes/foraging.genome"));
  const std::string missions = output({"list", "missions"});
  for (const std::string_view line : split(missions, "\n")) {
    for (const char* controller :
         {kExplorer, "selector(black-floor(p=1), attraction(att=2))", "net.genome"}) {
      checkMentions(
          output({"run", std::string(split(line, " ").front()), "--controller", controller}),
          "score");
    }
  }
}

TEST_CASE_FIXTURE(Program, "a file of several controllers is used line by line") {
  write("designs.txt", std::string("stop\r\n\r\n") + kExplorer + "\r\n");
  CHECK(output({"run", "aac", "--controller", "designs.txt:3"}) ==
        output({"run", "aac", "--controller", kExplorer}));
  checkMentions(run({"run", "aac", "--controller", "designs.txt:4"}).err,
                "expected a line from 1 to 3");
}

TEST_CASE_FIXTURE(Program, "generate writes missions that run, and overwrites no other content") {
  const std::string paths =
      output({"generate", "--count", "3", "--seed", "5", "--out", "set/a", "--class", "homing"});
  CHECK(
      paths ==
      "set/a/mg1-5-0000-homing.toml\nset/a/mg1-5-0001-homing.toml\nset/a/mg1-5-0002-homing.toml\n");
  const std::string second = "set/a/mg1-5-0001-homing.toml";
  checkMentions(output({"run", second, "--model", "design-mg1", "--controller", kExplorer}),
                "score");
  const std::vector<std::string> more{"generate", "--count", "4",       "--seed", "5",
                                      "--out",    "set/a",   "--class", "homing"};
  CHECK(output(more).starts_with(paths));
  write(second, "edited");
  const Exit refused = run(more);
  CHECK(refused.status == 2);
  checkMentions(refused.err, "exists with other content");
  CHECK(read(second) == "edited");
}

TEST_CASE_FIXTURE(Program, "the manual's examples run") {
  const auto meanOf = [&](const std::string& mission, const std::string& controller) {
    return nlohmann::json::parse(output({"run", mission, "--controller", controller, "--episodes",
                                         "5", "--format", "json"}))["mean"]
        .get<double>();
  };
  const std::string mission = examplesIn("missions.md", "toml").at(0);
  write("example.toml", mission);
  CHECK(meanOf("example.toml", kExplorer) > 0);

  const std::vector<std::string> objectives = examplesIn("objectives.md", "toml");
  CHECK(objectives.size() == 2);
  for (const std::string& objective : objectives) {
    write("example.toml", mission.substr(0, mission.find("[objective]")) + objective);
    CHECK(meanOf("example.toml", kExplorer) != 0);
  }

  write("method.toml", examplesIn("methods.md", "toml").at(0));
  CHECK(output({"design", "aac", "--method", "method.toml", "--budget", "100"})
            .starts_with("sequence*("));

  const std::vector<std::string> controllers = examplesIn("controllers.md", "text");
  CHECK(controllers.size() == 5);
  for (const std::string& controller : controllers) {
    write("example.txt", controller);
    CHECK(meanOf("aac", "example.txt") > 0);
    CHECK(output({"show", "example.txt"}).starts_with("A "));
  }
}

}  // namespace swarmsmith::test
