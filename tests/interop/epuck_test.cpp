#include <doctest/doctest.h>

#include <regex>

#include "interop/epuck/epuck_export.hpp"
#include "interop/epuck/recording.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/random_controllers.hpp"

namespace swarmsmith::test {
namespace {

const Toolchain kArm{"arm-linux-gnueabi-g++ -static -pedantic-errors -Wall -Wextra -Werror",
                     "qemu-arm"};

std::array<Controller, 3> oneOfEach(Random& random) {
  return {randomMachine(random), randomTree(random), randomNetwork(random)};
}

std::string selfTestFailure(const Folder& folder) {
  try {
    return runSelfTest(folder.path(""), {});
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("the robots' code commands what the simulator does, for random controllers") {
  Random random(70);
  int takes = 0;
  int shortened = 0;
  for (int round = 0; round < 25; ++round) {
    for (const Controller& controller : oneOfEach(random)) {
      INFO(toText(controller));
      const SelfTestData data = recordSelfTest(controller, ProgramTables(controller));
      CHECK(data.agrees);
      CHECK(data.ticks >= 2000);
      takes += data.takes;
      shortened += data.shortenedTakes;
    }
  }
  CHECK(shortened < takes / 10);
}

TEST_CASE("tables that differ from the controller do not pass for rounding") {
  const Controller controller = parseController("--nstates 1 --s0 4 --att0 4");
  CHECK(!recordSelfTest(controller, ProgramTables(parseController("--nstates 1 --s0 4 --att0 5")))
             .agrees);
}

TEST_CASE("a network that magnifies rounding is checked up to where that shows") {
  Random random(69);
  int shortened = 0;
  for (int round = 0; round < 4; ++round) {
    Network network = randomNetwork(random);
    for (Gene& gene : network.genes) gene.weight *= 300;
    const SelfTestData data = recordSelfTest(network, ProgramTables(network));
    CHECK(data.agrees);
    shortened += data.shortenedTakes;
  }
  CHECK(shortened > 0);
}

TEST_CASE("exports of each architecture validate here, and on ARM") {
  Random random(71);
  for (const Toolchain& toolchain : {Toolchain(), kArm}) {
    for (const Controller& controller : oneOfEach(random)) {
      INFO(toText(controller));
      const Folder folder;
      checkMentions(exportForEpuck(controller, {600}, folder.path(""), toolchain), "Passed: ");
      CHECK(parseController(folder.read("controller.txt")) == controller);
      checkMentions(folder.read("epuck.xml"), R"(<params ticks="600" listens="true"/>)");
    }
  }
}

TEST_CASE("the robots' code needs no heap and no C++ library") {
  const Program program;
  exportForEpuck(parseController(kExplorer), {600}, program.path(""), {});
  const Exit linked = program.finish(
      program.spawn({"cc", "-xc++", "-std=c++98", "-fno-exceptions", "-Isrc",
                     "src/interop/epuck/onboard/self_test.cpp", "program.cpp", "-lm"}));
  REQUIRE_MESSAGE(linked.status == 0, linked.err);
  const std::string symbols =
      program.finish(program.spawn({"nm", "--undefined-only", "a.out"})).out;
  checkMentions(symbols, "fscanf");
  CHECK(symbols.find("alloc") == std::string::npos);
}

TEST_CASE("the record says which states and transitions were exercised") {
  const Folder folder;
  checkMentions(
      exportForEpuck(parseController("--nstates 3 --s0 0 --rwm0 5 --n0 2 --n0x0 0 --c0x0 0 --p0x0 "
                                     "0.5 --n0x1 1 --c0x1 5 --p0x1 0 --s1 2 --s2 1"),
                     {600}, folder.path(""), {}),
      "2 of 3 states and 1 of 2 transitions");
  const std::string record = folder.read("validation.txt");
  for (const char* line : {"state 1: phototaxis +exercised", "state 2: stop +NOT exercised",
                           "to state 1: black-floor p=0.5 +exercised",
                           "to state 2: fixed-probability p=0 +NOT exercised"})
    CHECK_MESSAGE(std::regex_search(record, std::regex(line)), record);
}

TEST_CASE("corrupted exports fail validation") {
  const Folder folder;
  exportForEpuck(
      parseController("selector(sequence(black-floor(p=0.75), emit-signal(sig=3), "
                      "exploration(rwm=9)), meeting(sig=3, dmin=5, att=4), "
                      "sequence(neighbour-count(p=3, w=2), repulsion(rep=2)), phototaxis)"),
      {600}, folder.path(""), {});
  const std::string onboard = "src/interop/epuck/onboard/";
  const std::vector<std::array<std::string, 3>> corruptions{
      {"program.cpp", "0.75F", "0.75001F"},
      {"program.cpp", "9.0F", "10.0F"},
      {"src/robots/epuck.hpp", "kGroundVotes = 10", "kGroundVotes = 9"},
      {"src/robots/epuck.hpp", "kMessageTicks = 11", "kMessageTicks = 10"},
      {"src/controllers/modules/behaviours.inl", "-6.0F", "-5.0F"},
      {onboard + "inbox.hpp", "sender == ownId_ || ", ""},
      {onboard + "inbox.hpp", "senders_[place] != sender", "true"},
      {onboard + "inbox.hpp", "kPayloadBytes - 1 - byte", "byte - 1"},
      {onboard + "robot.hpp", "--ticksLeft_;", ""},
      {onboard + "stream.hpp", "static_cast<uint32_t>(id)", "0"}};
  for (const auto& [file, sound, corrupt] : corruptions) {
    INFO(file, ": ", sound);
    const std::string original = folder.read(file);
    folder.write(file, replaced(original, sound, corrupt));
    checkMentions(selfTestFailure(folder), "FAILED: ");
    folder.write(file, original);
  }
  checkMentions(selfTestFailure(folder), "Passed: ");
  folder.write("recording.txt", folder.read("recording.txt").substr(0, 100'000));
  checkMentions(selfTestFailure(folder), "FAILED: ");
}

}  // namespace swarmsmith::test
