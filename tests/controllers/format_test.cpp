#include <doctest/doctest.h>

#include "tests/reference/reference.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {

TEST_CASE("printed controllers parse back to themselves") {
  Random random(9);
  for (int round = 0; round < 500; ++round) {
    const Controller controller =
        randomMachine(random, round % 10 == 0 ? 64 : 4, round % 7 == 0 ? 16 : 4);
    REQUIRE(parseController(toText(controller)) == controller);
  }
}

TEST_CASE("random trees and networks survive a round trip through text, with the same scores") {
  Random random(12);
  const Mission mission = changedMission(
      "aac",
      {{"duration", "10"}, {"objective", "{kind = 'formula', formula = 'sum(total(x + y))'}"}});
  const NoiseModel model = loadNoiseModel("design");
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    const Controller written =
        seed % 2 == 0 ? Controller(randomTree(random, 5)) : randomNetwork(random);
    const Controller read = parseController(toText(written));
    REQUIRE(read == written);
    const std::array episodes{Episode{&mission, &model, {&written, 1}, seed},
                              Episode{&mission, &model, {&read, 1}, seed}};
    const std::vector<double> scores = FastEngine().scores(episodes);
    REQUIRE(scores[0] == scores[1]);
  }
}

TEST_CASE("no controller that is cut short is accepted") {
  Random random(13);
  for (int round = 0; round < 40; ++round) {
    const std::string text =
        toText(round % 4 > 0 ? Controller(randomTree(random)) : randomNetwork(random));
    // Only a last number can lose digits unnoticed.
    for (std::size_t size = 0; size <= text.find_last_of(" )"); ++size) {
      REQUIRE(refusalOf([&] { parseController(text.substr(0, size)); }) != "(accepted)");
    }
  }
}

TEST_CASE("show marks the states and transitions that can never run") {
  const std::string words = describe(
      parseController("--nstates 3 --s0 1 --n0 2 --n0x0 0 --c0x0 0 --p0x0 0 --n0x1 1 --c0x1 5 "
                      "--p0x1 0.5 --s1 2 --n1 1 --n1x0 0 --c1x0 5 --p1x0 1 --s2 3"));
  checkMentions(words,
                "stand still\n  to state 1 on black floor, with probability 0  [never runs]\n");
  checkMentions(
      words,
      "with probability 0.5\n\nstate 1, phototaxis: drive towards the light  [never runs]\n");
  checkMentions(
      words,
      "with probability 1  [never runs]\n\nstate 2, anti-phototaxis: drive away from the light\n");
}

TEST_CASE("strings that ARGoS ran are printed as they were written") {
  int count = 0;
  for (const reference::Record& record :
       reference::readRecords(reference::folder() / "argos/cases.csv")) {
    const std::string& text = record.text("controller");
    if (!text.starts_with("--")) continue;
    CHECK(toText(parseController(text)) == text);
    ++count;
  }
  CHECK(count == 57);
}

TEST_CASE("a target counts among the other states, and flags may come in any order") {
  const Controller read = parseController(
      "--fsm-config --s2 1 --p1x0 0.5 --c1x0 5 --n1x0 1 --n1 1 --s1 1\r\n\t--s0 4 --att0 7.5 --n0 "
      "0 --nstates 3");
  const StateMachine expected{
      {{{kAttraction, 7.5}, {}}, {{kStop, 0}, {{2, {kFixedProbability, 0.5, 0}}}}, {}}};
  CHECK(read == Controller(expected));
}

TEST_CASE("mistakes in a controller string are named") {
  const std::string two = "--nstates 2 --s0 1 --s1 1 --n0 1 ";
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"", "found the end, expected a string with --nstates"},
      {"--s0 1", "--nstates (the number of states) is missing"},
      {"--nstates 0", "from 1 to 64"},
      {"--nstates 2 --s0 1", "--s1 (a behaviour module"},
      {"--nstates 1 --s0 1 --s1 1", "\"--s1\": unknown flag"},
      {"--nstates 1 --s0 1 --rwm0 5", "\"--rwm0\": unknown flag"},
      {"--nstates 1 --s0 1 --s0 2", "\"--s0\" appears twice"},
      {"--nstates 1 --s0 1\n--nstates 1 --s0 2", "give one controller"},
      {"--nstates 1 --s0", "\"--s0\" has no value"},
      {"--nstates 1 s0 1", "found \"s0\", expected a flag"},
      {"--nstates 1 --s0 0 --rwm0 2.5", "expected a whole number"},
      {"--nstates 1 --s0 4 --att0 nan", "found \"nan\""},
      {"--nstates 1 --s0 1 --n0 1", "a lone state"},
      {two + "--n0x0 1 --c0x0 5 --p0x0 1",
       R"("--n0x0": found "1", expected a whole number from 0 to 0)"},
      {two + "--n0x0 0 --c0x0 6 --p0x0 1", "a condition module: 0 black-floor"},
      {two + "--n0x0 0 --c0x0 5 --p0x0 1.5", "from 0 to 1"},
      {two + "--n0x0 0 --c0x0 3 --p0x0 2", "--w0x0 (a parameter of neighbour-count) is missing"},
  };
  for (const auto& mistake : mistakes) {
    checkMentions(refusalOf([&] { parseController(mistake.first); }), mistake.second);
  }
}

}  // namespace swarmsmith::test
