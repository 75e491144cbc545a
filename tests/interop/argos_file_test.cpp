#include <doctest/doctest.h>

#include <algorithm>

#include "core/builtins.hpp"
#include "interop/argos/enclosure.hpp"
#include "interop/argos/read_experiment.hpp"
#include "interop/argos/write_experiment.hpp"
#include "sim/generator/mg1.hpp"
#include "sim/mission/read_mission.hpp"
#include "tests/cli/program.hpp"
#include "tests/interop/experiments.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {
namespace {

struct ExperimentWorld {
  Mission mission;
  NoiseModel model;
};

ExperimentWorld worldOf(const std::string& xml, std::optional<Config> mission = std::nullopt) {
  const Folder folder;
  folder.write("x.argos", xml);
  const Experiment experiment = readExperiment(folder.path("x.argos"), std::move(mission));
  return {readMission({experiment.missionText, "mission"}),
          readNoiseModel({experiment.modelText, "model"})};
}

double scoreIn(const Mission& mission, const NoiseModel& model, const Controller& controller) {
  const Episode episode{&mission, &model, {&controller, 1}, 3};
  return FastEngine().scores({&episode, 1}).front();
}

}  // namespace

TEST_CASE("an experiment file gives its arena, lights, robots, length and noise") {
  const auto [mission, model] = worldOf(kExperiment);
  CHECK(mission.ticks == 200);
  CHECK(mission.robots == 10);
  CHECK(mission.radioRangeM == 0.6);
  CHECK(mission.lights == std::vector{Light{{0, 1.5}, 0.4, 3}});
  CHECK(mission.arena.corners.size() == 4);
  CHECK(signedArea(mission.arena.corners) == doctest::Approx(4));
  CHECK(mission.walls == std::vector{Wall{{0.3, 0.2}, unitAt(toRadians(30)), 0.5, 0.04, 0.1}});
  CHECK(std::get<Scatter>(mission.start).shape == Shape(Circle{{0, 0}, 0.9}));
  CHECK(mission.zones == loadMission("aac").zones);
  CHECK(model == NoiseModel{"x",
                            {0.01},
                            {0.3},
                            {0.02},
                            {0.2, Distribution::kGaussian},
                            {0, Distribution::kGaussian},
                            0.5});

  CHECK(worldOf(replaced(kExperiment, "chocolate_aac", "chocolate_sca")).mission.walls.size() == 4);
  const Mission named =
      worldOf(replaced(kExperiment, "chocolate_aac", "mine"), Config::load("mission", "foraging"))
          .mission;
  CHECK(named.zones == loadMission("foraging").zones);
  CHECK(named.walls == mission.walls);
}

TEST_CASE("names that all give one id silence AutoMoDe's radio, but not NEAT's") {
  const std::string deaf = replaced(kExperiment, R"(id="epuck")", R"(id="epuck_")");
  CHECK(worldOf(deaf).mission.radioRangeM == 0);
  CHECK(worldOf(replaced(deaf, "automode_controller", "nn_rm_1dot1_controller"))
            .mission.radioRangeM == 0.6);
}

TEST_CASE("what would change the result and cannot be modelled is refused, with its line") {
  const std::vector<std::array<std::string, 3>> cases{
      {"chocolate_aac", "mine", "x.argos:4: <loop_functions>: the label \"mine_loop_functions\""},
      {"chocolate_aac", "mine", "--mission"},
      {R"(second="10")", R"(second="20")", "ticks_per_second"},
      {R"(length="20")", R"(length="0")", "length: found 0"},
      {R"(0.1" movable="false")", R"(0.1" movable="true")",
       "x.argos:29: <box>: swarmsmith has no movable"},
      {"0.3,0.2,0", "0.3,0.2,0.1", "upright"},
      {"0.3,0.2,0", "0.3;0.2;0", "expected 3 numbers"},
      {"<floor id", "<cylinder id", "<cylinder>"},
      {R"(source="loop_functions")", R"(source="image")", "image"},
      {"2.1,0.02,0.08", "1.8,0.02,0.08", "do not close in"},
      {"2.1,0.02,0.08", "2.1,0.02,0.04", "one height"},
      {R"(radius="0.9")", R"(radius="1.2")", "outside the boxes"},
      {"loss_probability", R"(noise_std_dev="0.1" loss_probability)", "noise_std_dev"},
      {"loss_probability", R"(max_packets="2" loss_probability)", "max_packets"},
      {"loss_probability", R"(real_range_noise="true" loss_probability)", "real_range_noise"},
      {R"(level="0.3")", R"(level="-1")", "noise_level: found -1"},
      {"<epuck_light", "<epuck_lamp", "no <epuck_light>"},
      {"rot_z_only", "other", "implementation"},
      {R"(id="dyn2d")", R"(id="dyn2d" iterations="50")", "10 iterations"},
      {"dynamics2d", "pointmass3d", "<dynamics2d>"},
      {"<distribute>",
       R"(<e-puck id="epuck3"><controller config="automode"/></e-puck><distribute>)",
       "the same id, 3"},
      {"<distribute>", R"(<e-puck id="epuck77"><controller config="other"/></e-puck><distribute>)",
       "all must have the same"},
      {"automode_controller", "nn_rm_1dot1_bin_controller", "binary inputs"},
      {"</arena>", "", "this is not XML"}};
  for (const auto& [from, to, cause] : cases) {
    const std::string xml = replaced(kExperiment, from, to);
    checkMentions(refusalOf([&] { worldOf(xml); }), cause);
  }
}

TEST_CASE("the arena is found among boxes in any order, with obstacles and split sides") {
  Random random(72);
  for (int round = 0; round < 200; ++round) {
    const Mission mission = randomMission(random, 20, 1);
    std::vector<Wall> boxes = mission.walls;
    // One that touched two sides would close off a corner.
    std::erase_if(boxes, [&](const Wall& wall) {
      return std::ranges::any_of(sidesOf(mission.arena.corners), [&](const HalfPlane& side) {
        return side.depthOf(wall.center) < wall.lengthM / 2 + 0.05;
      });
    });
    const std::size_t obstacles = boxes.size();
    for (Wall side : boxesAround(mission.arena)) {
      side.lengthM /= 2;
      for (const double way : {-0.5, 0.5})
        boxes.emplace_back(side).center = side.center + way * side.lengthM * side.axis;
    }
    random.shuffle(std::span(boxes));
    const auto found =
        findEnclosure(boxes, boundsOf(std::get<Scatter>(mission.start).shape).center);
    REQUIRE(found);
    const Enclosure enclosure = found.value_or(Enclosure());
    CHECK(signedArea(enclosure.corners) == doctest::Approx(signedArea(mission.arena.corners)));
    CHECK(enclosure.others.size() == obstacles);
  }
}

TEST_CASE("any mission and model, written for ARGoS and read back, give the same episode") {
  std::vector<Config> configs;
  for (const Builtin& builtin : builtinsOf("mission"))
    configs.emplace_back(builtin.text, std::string(builtin.name));
  for (std::uint64_t index = 0; index < 30; ++index) {
    const auto [name, text] = mg1::generate(9, index, std::nullopt);
    configs.emplace_back(text, name);
  }
  configs.front().set("zones.1.name", R"("<a & \"b\">")", "test");
  Random random(73);
  for (Config& config : configs) {
    config.set("duration", fmt::format("{}", static_cast<double>(200 + random.below(100)) / 10),
               "test");
    const Mission mission = resolveMission(std::move(config));
    NoiseModel model;
    model.name = "x";
    model.messageLoss = random.uniform();
    for (const NoiseKey& key : noiseKeys()) {
      if (random.happens(0.5))
        model.*key.member = {random.uniform(0, 0.2), static_cast<Distribution>(random.below(2))};
    }
    INFO(mission.name);
    const ExperimentWorld back = worldOf(experimentXml(mission, model, 1, kPluginLibrary));
    CHECK(back.model == model);
    CHECK(back.mission.zones == mission.zones);
    CHECK(back.mission.ticks == mission.ticks);
    const Controller controller = randomMachine(random);
    CHECK(scoreIn(back.mission, back.model, controller) == scoreIn(mission, model, controller));
  }
}

}  // namespace swarmsmith::test
