#include <doctest/doctest.h>

#include "controllers/controller.hpp"
#include "controllers/modules/compile.hpp"

namespace swarmsmith::test {
namespace {

struct Situation {
  int neighbours = 0;
  scalar::Heard heard{};
  float draw = 0.5F;
  bool isTicked = true;
};

Action actionFrom(const std::string& text) {
  const TreeNode node = std::get<BehaviourTree>(parseController(text)).root;
  return actionOf(node.behaviour, node.successChance);
}

/// S, F or R for each tick.
std::string verdicts(const std::string& action, const std::vector<Situation>& ticks) {
  std::string letters;
  int waitedTicks = 0;
  for (const auto& [neighbours, heard, draw, isTicked] : ticks) {
    const scalar::Verdict verdict =
        judge(actionFrom(action), neighbours, heard, draw, isTicked, waitedTicks);
    REQUIRE_FALSE((verdict.succeeds && verdict.fails));
    const char unfailing = verdict.succeeds ? 'S' : 'R';
    letters += verdict.fails ? 'F' : unfailing;
  }
  return letters;
}

Situation hearing(float xCm, float yCm) { return {0, {2, {}, {xCm, yCm}}}; }

}  // namespace

TEST_CASE("Chocolate's behaviours succeed by chance alone, and never fail") {
  for (const std::string start : {"exploration(rwm=5, ", "stop(", "phototaxis(", "anti-phototaxis(",
                                  "attraction(att=1, ", "repulsion(rep=1, "}) {
    CHECK(verdicts(start + "p=0.3)", {{0, {}, 0.29F}, {9, {}, 0.31F}}) == "SR");
    CHECK(verdicts(start + "p=0)", {{0, {}, 0}}) == "R");
  }
}

TEST_CASE("grouping succeeds above its max and fails below its min, and isolation the reverse") {
  const std::vector<Situation> counts{{1}, {2}, {4}, {5}};
  CHECK(verdicts("grouping(min=2.9, max=4.9, att=1)", counts) == "FRRS");
  CHECK(verdicts("isolation(min=2.9, max=4.9, rep=1)", counts) == "SRRF");
}

TEST_CASE("meeting fails in silence, and succeeds once the senders' offsets sum to little") {
  CHECK(verdicts("meeting(sig=1, dmin=5.9, att=1)", {{5}, hearing(3, 4.1F), hearing(3, 4)}) ==
        "FRS");
}

TEST_CASE("acknowledgement succeeds on an answer, and fails once it has waited too long") {
  const std::string action = "acknowledgement(sig=2, tmax=2)";
  const Situation answer = hearing(9, 9);
  CHECK(verdicts(action, {{}, {}, {}, {}, {}, {}, {}, {}}) == "RRRFRRRF");
  CHECK(verdicts(action, {{}, {}, answer, {}, {}, {}, answer}) == "RRSRRRF");
  const Situation unticked{0, {}, 0, false};
  CHECK(verdicts(action, {{}, unticked, unticked, {}, {}, {}}) == "RRRRRF");
  CHECK(emits(actionFrom(action)));
  CHECK_FALSE(emits(actionFrom("acknowledgement(sig=7, tmax=2)")));
}

TEST_CASE("emit-signal always succeeds") {
  CHECK(verdicts("emit-signal(sig=3)", {{}, {7}}) == "SS");
  CHECK(emits(actionFrom("emit-signal(sig=0)")));
  CHECK_FALSE(emits(actionFrom("meeting(sig=1, dmin=5, att=1)")));
}

TEST_CASE("receiving-signal holds for eleven ticks after a message with its signal") {
  scalar::Perception perception;
  std::string letters;
  for (int tick = 0; tick < 13; ++tick) {
    const scalar::Message message{20, 0, tick == 1 ? 3 : epuck::kNoSignal};
    perception.update({}, &message, 1);
    letters += isReceiving(perception.heard(3)) ? 'S' : 'F';
    CHECK(isReceiving(perception.heard(epuck::kAnySignal)) == (letters.back() == 'S'));
    CHECK_FALSE(isReceiving(perception.heard(2)));
  }
  CHECK(letters == "FSSSSSSSSSSSF");
}

}  // namespace swarmsmith::test
