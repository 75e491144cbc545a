#include "tests/support/worlds.hpp"

#include <array>

#include "core/config.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith::test {
namespace {

template <typename Item, std::size_t kCount>
Item pickOf(Random& random, const std::array<Item, kCount>& items) {
  return items.at(random.below(kCount));
}

double randomValue(Random& random, const ModuleParameter& parameter) {
  if (!parameter.exists()) return 0;
  const double value = random.uniform(parameter.tuned.low, parameter.tuned.high);
  return parameter.tuned.whole ? std::round(value) : value;
}

int randomBelow(Random& random, int count) {
  return static_cast<int>(random.below(static_cast<std::size_t>(count)));
}

}  // namespace

Mission changedMission(const std::string& name, const Changes& changes) {
  Config config = Config::load("mission", name);
  for (const auto& [key, value] : changes) config.set(key, value, "change");
  return readMission(config);
}

Mission randomMission(Random& random, int robots, int ticks) {
  Mission mission;
  mission.name = "random";
  mission.ticks = ticks;
  mission.robots = robots;
  mission.radioRangeM = random.uniform(0.3, 1);

  const double size = std::sqrt(0.5 + robots / 15.0);
  const Point middle{random.uniform(-20, 20), random.uniform(-20, 20)};
  const auto somewhere = [&](double reach) {
    return middle + size * Point{random.uniform(-reach, reach), random.uniform(-reach, reach)};
  };
  const int sides = pickOf(random, std::array{3, 3, 4, 6, 12, 40});
  const double squash = random.uniform(0.6, 1);
  for (int corner = 0; corner < sides; ++corner) {
    const Point unit = unitAt(kTurnRad * (corner + random.uniform(0, 0.3)) / sides);
    mission.arena.corners.push_back(middle + size * Point{unit.x, squash * unit.y});
  }
  mission.arena.heightM = pickOf(random, std::array{0.055, 0.08, 0.3});
  mission.start = Shape(Circle{middle, size});

  for (int left = pickOf(random, std::array{0, 2, 5, 30}); left > 0; --left) {
    mission.walls.push_back({somewhere(0.8), unitAt(random.uniform(0, kTurnRad)),
                             random.uniform(0.02, 0.4), random.uniform(0.001, 0.05),
                             pickOf(random, std::array{0.02, 0.04, 0.07, 0.2})});
  }
  for (int left = randomBelow(random, 4); left > 0; --left) {
    mission.lights.push_back({somewhere(1.2), pickOf(random, std::array{0.05, 0.4, 0.75, 2.0}),
                              size * random.uniform(0.3, 5)});
  }
  mission.zones = {
      {"disc", Circle{somewhere(0.4), 0.25 * size}, epuck::kBlack},
      {"hidden", Circle{somewhere(0.4), 0.3 * size}, std::nullopt},
      {"box", Rectangle{somewhere(0.4), {0.5 * size, 0.3 * size}}, epuck::kWhite},
      {"star", Polygon{{somewhere(1), somewhere(1), somewhere(1), somewhere(1), somewhere(1)}},
       epuck::kBlack}};
  mission.objective =
      pickOf(random, std::array<Objective, 3>{TimeInZone{{0, 1, 3}}, FinalShare{{1, 2, 3}},
                                              Foraging{{0, 3}, {2}}});
  return mission;
}

StateMachine randomMachine(Random& random, int mostStates, int mostTransitions) {
  const int count = 1 + randomBelow(random, mostStates);
  StateMachine machine;
  for (int source = 0; source < count; ++source) {
    const int behaviour = randomBelow(random, kBehaviours.size());
    State state{{behaviour, randomValue(random, behaviourInfo(behaviour).parameter)}, {}};
    for (int left = count == 1 ? 0 : randomBelow(random, mostTransitions + 1); left > 0; --left) {
      const int condition = randomBelow(random, kConditions.size());
      state.transitions.push_back({targetFromOther(source, randomBelow(random, count - 1)),
                                   {condition, randomValue(random, conditionInfo(condition).p),
                                    randomValue(random, conditionInfo(condition).w)}});
    }
    machine.states.push_back(state);
  }
  return machine;
}

Outcome traced(const Mission& mission, const NoiseModel& model,
               std::span<const Controller> controllers, std::uint64_t seed, SimdTarget target) {
  const Episode episode{&mission, &model, controllers, seed, true};
  return std::move(FastEngine(target).run({&episode, 1}, {}).front());
}

std::vector<Pose> posesOf(const std::vector<RobotTick>& tick) {
  std::vector<Pose> poses;
  poses.reserve(tick.size());
  for (const RobotTick& robot : tick) poses.push_back(robot.pose);
  return poses;
}

}  // namespace swarmsmith::test
