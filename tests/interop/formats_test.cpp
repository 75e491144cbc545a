#include <doctest/doctest.h>

#include "controllers/diagram.hpp"
#include "core/text.hpp"
#include "interop/formats/automode.hpp"
#include "interop/formats/dot.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/cli/program.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {

TEST_CASE("what is written for AutoMoDe runs as the controller does, or it is refused") {
  Random random(75);
  const Mission mission =
      changedMission("aac", {{"duration", "10"}, {"objective.formula", "sum(total(x + y))"}});
  const NoiseModel model = loadNoiseModel("design");
  int refused = 0;
  int converted = 0;
  for (int round = 0; round < 600; ++round) {
    const Controller controller = round % 2 == 0 ? randomTree(random, 1) : randomController(random);
    INFO(toText(controller));
    std::string text;
    if (refusalOf([&] { text = toAutomode(controller); }) != "(accepted)") {
      CHECK(std::get<BehaviourTree>(controller).dialect == Dialect::kStandard);
      ++refused;
      continue;
    }
    const Controller written = parseController(text);
    if (written == controller) continue;
    ++converted;
    CHECK(text.starts_with("--nroot"));
    CHECK(traced(mission, model, {&written, 1}).score ==
          traced(mission, model, {&controller, 1}).score);
  }
  CHECK(refused > 20);
  CHECK(converted > 20);
  checkMentions(refusalOf([] {
                  toAutomode(parseController("selector(black-floor(p=1), exploration(rwm=5))"));
                }),
                "its exploration turns at 0.5");
}

TEST_CASE("Graphviz draws every node and edge of any controller") {
  Random random(76);
  const Program program;
  for (int round = 0; round < 12; ++round) {
    const Controller controller = randomController(random);
    program.write("graph.dot", toDot(controller));
    const Exit drawn = program.finish(program.spawn({"dot", "-Tplain", "graph.dot"}));
    REQUIRE_MESSAGE(drawn.status == 0, drawn.err);
    const Diagram diagram = diagramOf(controller);
    const std::vector<std::string_view> lines = split(drawn.out, "\n");
    const auto count = [&](std::string_view start) {
      return std::ranges::count_if(lines,
                                   [&](std::string_view line) { return line.starts_with(start); });
    };
    CHECK(count("node n") == std::ssize(diagram.nodes));
    CHECK(count("edge n") == std::ssize(diagram.edges));
  }
}

}  // namespace swarmsmith::test
