#include "sim/mission/read_mission.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "sim/mission/placement.hpp"
#include "sim/mission/read_geometry.hpp"
#include "sim/objective/read_objective.hpp"

namespace swarmsmith {
namespace {

int readTicks(const ConfigValue& duration) {
  const double seconds = duration.number(Range::positive(limits::kDurationS));
  const double ticks = std::round(seconds * epuck::kTicksPerSecond);
  if (ticks < 1 || std::abs(ticks - seconds * epuck::kTicksPerSecond) > 1e-6) {
    duration.fail(
        fmt::format("found {}, expected a multiple of 0.1 s, which is one tick", seconds));
  }
  return static_cast<int>(ticks);
}

Scatter readScatter(const ConfigValue& table, const std::vector<Zone>& zones) {
  Scatter region{readShape(table), readSpread(table), {}, {}};
  if (const auto avoid = table.find("avoid")) region.avoided = readZoneSet(*avoid, zones);
  if (const auto half = table.find("half"))
    region.half = unitAt(toRadians(half->number(kDegreesRange)));
  return region;
}

Start readStart(const ConfigValue& table, int robots, const std::vector<Zone>& zones) {
  table.allowKeys({"circle", "rectangle", "polygon", "spread", "avoid", "half", "poses"});
  const auto list = table.find("poses");
  if (!list) return readScatter(table, zones);
  table.allowKeys({"poses"});
  std::vector<Pose> poses;
  for (const ConfigValue& pose : list->items(1, limits::kRobots)) {
    const std::vector<ConfigValue> items = pose.items(3, 3);
    poses.push_back({{items[0].number(kCoordinateRange), items[1].number(kCoordinateRange)},
                     toRadians(items[2].number(kDegreesRange))});
  }
  if (std::ssize(poses) != robots) {
    list->fail(fmt::format("found {} poses for {} robots", poses.size(), robots));
  }
  return poses;
}

Light readLight(const ConfigValue& table) {
  table.allowKeys({"position", "intensity"});
  const std::vector<ConfigValue> position = table.at("position").items(3, 3);
  return {{position[0].number(kCoordinateRange), position[1].number(kCoordinateRange)},
          position[2].number(Range::real(0, limits::kExtentM)),
          table.at("intensity").number(Range::real(0, limits::kLightIntensity))};
}

Zone readZone(const ConfigValue& table, const std::vector<Zone>& earlier) {
  constexpr std::array<std::string_view, epuck::kColours> kColourNames{"black", "gray", "white"};
  table.allowKeys({"name", "floor", "circle", "rectangle", "polygon", "spread"});
  Zone zone{table.at("name").text(), readShape(table), std::nullopt, readSpread(table)};
  if (std::ranges::find(earlier, zone.name, &Zone::name) != earlier.end()) {
    table.at("name").fail(fmt::format("two zones are named {}", inQuotes(zone.name)));
  }
  if (const auto floor = table.find("floor")) {
    zone.floor = static_cast<epuck::Colour>(floor->choice(kColourNames));
  }
  return zone;
}

void checkRadioPairs(const Mission& mission, const ConfigValue& robots) {
  const double pairs = mission.mostLinksWithin(mission.radioRangeM);
  if (pairs > limits::kRadioPairs) {
    robots.fail(
        fmt::format("{} robots with a radio_range of {} m could make {:.2g} links, past the "
                    "limit of {:.0g}",
                    mission.robots, mission.radioRangeM, pairs, limits::kRadioPairs));
  }
}

}  // namespace

std::vector<std::string_view> missionKeys() {
  return {"name",  "duration", "robots", "start",       "arena",
          "walls", "lights",   "zones",  "radio_range", "objective"};
}

Mission readMission(const Config& config) {
  const ConfigValue root = config.root();
  root.allowKeys(missionKeys());
  const ConfigValue robots = root.at("robots");

  Mission mission;
  mission.name = config.name();
  mission.ticks = readTicks(root.at("duration"));
  mission.robots = robots.integer(1, limits::kRobots);
  mission.arena = readArena(root.at("arena"));
  mission.radioRangeM =
      root.numberOr("radio_range", kDefaultRadioRangeM, Range::real(0, kSizeRange.high));
  for (const ConfigValue& wall : root.itemsAt("walls", limits::kWalls)) {
    mission.walls.push_back(readWall(wall));
  }
  for (const ConfigValue& light : root.itemsAt("lights", limits::kLights)) {
    mission.lights.push_back(readLight(light));
  }
  for (const ConfigValue& zone : root.itemsAt("zones", limits::kZones)) {
    mission.zones.push_back(readZone(zone, mission.zones));
  }
  mission.start = readStart(root.at("start"), mission.robots, mission.zones);
  mission.objective = readObjective(root.at("objective"), mission);

  checkRadioPairs(mission, robots);
  if (const std::optional<std::string> problem = findPlacementProblem(mission))
    robots.fail(*problem);
  return mission;
}

Mission resolveMission(Config config) {
  Mission mission = readMission(config);
  dropReplacedObjective(config);
  mission.text = config.canonicalText();
  return mission;
}

Mission loadMission(const std::string& nameOrPath) {
  return resolveMission(Config::load("mission", nameOrPath));
}

}  // namespace swarmsmith
