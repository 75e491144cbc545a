#include <doctest/doctest.h>

#include <set>

#include "core/config.hpp"
#include "interop/argos/enclosure.hpp"
#include "interop/argos/labels.hpp"
#include "interop/argos/write_experiment.hpp"
#include "interop/epuck/program_tables.hpp"
#include "interop/tracking/tracking_log.hpp"
#include "sim/generator/mg1.hpp"
#include "sim/mission/read_mission.hpp"
#include "stats/moments.hpp"
#include "tests/interop/argos_stand_in.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith {
namespace {

const ProgramTables kAdapterTables(parseController(
    "selector(sequence(black-floor(p=1), emit-signal(sig=6), stop), meeting(sig=3, dmin=1, att=5), "
    "exploration(rwm=100))"));

}  // namespace

const onboard::Program onboard::kProgram = kAdapterTables.program();

namespace test {
namespace {

using Speeds = std::array<double, 2>;

class AdaptedRobot {
 public:
  AdaptedRobot(const std::string& name, const std::string& parameters,
               const std::string& label = "swarmsmith_controller")
      : controller_(argos::registry<argos::CCI_Controller>().at(label)()) {
    controller_->robotName = name;
    pugi::xml_document document;
    document.load_string(parameters.c_str());
    argos::TConfigurationNode node{document.first_child()};
    controller_->Init(node);
  }

  template <typename Device>
  Device& device() {
    return std::get<Device>(controller_->devices);
  }

  Speeds step(int ticks = 1) {
    for (; ticks > 0; --ticks) controller_->ControlStep();
    return device<argos::CCI_EPuckWheelsActuator>().speeds;
  }

 private:
  std::unique_ptr<argos::CCI_Controller> controller_;
};

constexpr const char* kLongMission = R"(<params ticks="1000"/>)";

void checkLoopFunction(const Mission& mission, std::uint64_t seed) {
  const Folder folder;
  pugi::xml_document document;
  document.load_string(experimentXml(mission, {}, seed, "").c_str());
  argos::TConfigurationNode settings{document.document_element().child("loop_functions")};
  settings.node.child("params").attribute("log") = folder.path("poses.csv").c_str();
  const auto loop = argos::registry<argos::CLoopFunctions>().at(std::string(kOwnLoopFunction))();
  std::vector<argos::CBoxEntity> boxes;
  for (const std::vector<Wall>& walls : {boxesAround(mission.arena), mission.walls}) {
    for (const auto& [center, axis, lengthM, thicknessM, heightM] : walls) {
      const double half = std::atan2(axis.y, axis.x) / 2;
      boxes.push_back({{{{center.x, center.y}, {std::cos(half), 0, 0, std::sin(half)}}},
                       {lengthM, thicknessM, heightM}});
    }
  }
  for (argos::CBoxEntity& box : boxes) loop->boxes[std::to_string(loop->boxes.size())] = &box;
  loop->randomSeed = document.select_node("//@random_seed").attribute().as_uint();
  loop->Init(settings);
  loop->clock = 1;
  loop->PostStep();
  loop->PostExperiment();

  // Robots stand still in the first tick.
  const Controller still = ConstantWheels();
  const std::vector<RobotTick> ours = traced(mission, {}, {&still, 1}, seed).trace.front();
  const Tracks logged = readTrackingLog(folder.read("poses.csv"), "").front().tracks;
  REQUIRE(logged.size() == ours.size());
  for (const RobotTick& robot : ours) {
    const Fix fix = logged.at(std::to_string(&robot - ours.data())).at(0);
    CHECK(fix.timeS == 0.1);
    CHECK(length(fix.position - robot.pose.position) < 1e-6);
    const Point sensor = robot.pose.position + epuck::kGroundAheadM * unitAt(robot.pose.headingRad);
    CHECK(static_cast<int>(loop->GetFloorColor({sensor.x, sensor.y})) ==
          std::lround(2 * robot.readings.ground[1]));
  }
}

}  // namespace

TEST_CASE("the adapter passes on readings, packets and commands, and stops at the mission's end") {
  AdaptedRobot robot("epuck30", R"(<params ticks="20"/>)");
  const std::vector<int>& sent = robot.device<argos::CCI_EPuckRangeAndBearingActuator>().data;
  CHECK(sent == std::vector{30, 0, 0, 0});
  CHECK(robot.step() == Speeds{12, 12});

  auto& receiver = robot.device<argos::CCI_EPuckRangeAndBearingSensor>();
  argos::CCI_EPuckRangeAndBearingSensor::SReceivedPacket onTheLeft{
      10, {kTurnRad / 4}, {30, 0, 255, 255}};
  receiver.packets = {&onTheLeft};
  CHECK(robot.step() == Speeds{12, 12});
  onTheLeft.Data[0] = 31;
  receiver.packets = {&onTheLeft};
  const Speeds turning = robot.step();
  CHECK(std::abs(turning[0]) < 0.01);
  CHECK(turning[1] == 12);
  CHECK(receiver.packets.empty());

  robot.device<argos::CCI_EPuckGroundSensor>().readings = {0, 0, 0};
  CHECK(robot.step(4) == Speeds{0, 0});
  CHECK(sent == std::vector{30, 255, 255, 0});
  robot.device<argos::CCI_EPuckGroundSensor>().readings = {};
  CHECK(robot.step(13) == Speeds{12, 12});
  CHECK(robot.step() == Speeds{0, 0});
  CHECK(robot.step(100) == Speeds{0, 0});
}

TEST_CASE("a robot from a mission without a radio ignores packets") {
  AdaptedRobot robot("epuck30", R"(<params ticks="20" listens="false"/>)");
  argos::CCI_EPuckRangeAndBearingSensor::SReceivedPacket onTheLeft{10, {1.5}, {31, 0, 255, 255}};
  robot.device<argos::CCI_EPuckRangeAndBearingSensor>().packets = {&onTheLeft};
  CHECK(robot.step() == Speeds{12, 12});
}

TEST_CASE("robots that are given one seed draw their own numbers, and need an id") {
  std::set<int> turnLengths;
  for (int id = 1; id <= 10; ++id) {
    AdaptedRobot robot("epuck" + std::to_string(id), kLongMission);
    auto& ahead = robot.device<argos::CCI_EPuckProximitySensor>().readings[0].Value = 1;
    robot.step();
    ahead = 0;
    int ticks = 0;
    while (robot.step() != Speeds{12, 12}) ++ticks;
    turnLengths.insert(ticks);
  }
  CHECK(turnLengths.size() >= 8);
  CHECK_THROWS_AS(AdaptedRobot("overo", kLongMission), argos::CARGoSException);
  CHECK_THROWS_AS(AdaptedRobot("epuck256", kLongMission), argos::CARGoSException);
}

TEST_CASE("a simulated robot adds the noise that ARGoS lacks") {
  AdaptedRobot robot(
      "epuck900",
      R"(<params ticks="9999" anonymous="true"><noise on="wheels" level="0.3" distribution="uniform"/></params>)",
      std::string(kOwnController));
  Moments left;
  for (int tick = 0; tick < 4000; ++tick) left.add(robot.step()[0]);
  CHECK(std::abs(left.mean() - 12) < 0.15);
  CHECK(std::abs(left.sd() - 12 * 0.3 / std::sqrt(3)) < 0.08);
}

TEST_CASE("the loop function places the robots and paints the floor as the engines do") {
  for (std::uint64_t index = 0; index < 40; ++index) {
    const auto [name, text] = mg1::generate(3, index, std::nullopt);
    Config config(text, name);
    config.set("duration", "0.1", "test");
    checkLoopFunction(resolveMission(std::move(config)), index << (index % 2 * 40));
  }
  Config posed = Config::load("mission", "guided-shelter");
  posed.set("robots", "2", "test");
  posed.set("start", "{ poses = [[0, -0.7, 45], [0.2, 0.5, 200]] }", "test");
  checkLoopFunction(resolveMission(std::move(posed)), 1);
}

}  // namespace test
}  // namespace swarmsmith
