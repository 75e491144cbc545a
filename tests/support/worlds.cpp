#include "tests/support/worlds.hpp"

#include <array>

#include "core/config.hpp"
#include "sim/mission/read_mission.hpp"
#include "sim/objective/parse_formula.hpp"

namespace swarmsmith::test {
namespace {

constexpr std::array kPlainObjectives{
    "sum(count(inside(disc, hidden, star)))",
    "final(max(count(inside(hidden)), count(inside(box)), count(inside(star))) / robots)",
    "sum(count(trip(inside(disc, star), inside(box))))"};

}  // namespace

Mission changedMission(const std::string& name, const Edits& changes) {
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
  mission.start = Scatter{Circle{middle, size}, Spread::kEven, {}, {}};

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
  mission.objective = parseFormula({pickOf(random, kPlainObjectives)}, mission);
  return mission;
}

Outcome traced(const Mission& mission, const NoiseModel& model,
               std::span<const Controller> controllers, std::uint64_t seed, SimdTarget target) {
  const Episode episode{&mission, &model, controllers, seed, true};
  return std::move(FastEngine(target).run({&episode, 1}, {}).front());
}

scalar::Percepts perceive(scalar::Perception& perception, const RobotTick& record) {
  std::vector<scalar::Message> messages;
  messages.reserve(record.links.size());
  for (const Link& link : record.links) messages.push_back(link.message);
  return perception.update(record.readings, messages.data(), static_cast<int>(messages.size()));
}

std::vector<Pose> posesOf(const std::vector<RobotTick>& tick) {
  std::vector<Pose> poses;
  poses.reserve(tick.size());
  for (const RobotTick& robot : tick) poses.push_back(robot.pose);
  return poses;
}

}  // namespace swarmsmith::test
