#include "report/playback.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "controllers/diagram.hpp"
#include "core/limits.hpp"
#include "report/page.hpp"

namespace swarmsmith {
namespace {

/// More would make the page too large to open.
constexpr std::size_t kMostLinks = 4'000'000;
/// Positions are 16 bits across the arena.
constexpr double kSteps = 65535;

template <typename Number>
std::string base64Of(const std::vector<Number>& numbers) {
  namespace iterators = boost::archive::iterators;
  using Letters = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  const auto* bytes = reinterpret_cast<const char*>(numbers.data());
  return {Letters(bytes), Letters(bytes + numbers.size() * sizeof(Number))};
}

Json pointJson(Point point) { return {point.x, point.y}; }

Json cornersJson(std::span<const Point> corners) {
  Json list = Json::array();
  for (const Point corner : corners) list.push_back(pointJson(corner));
  return list;
}

Json boxJson(Point center, Point halfLength, Point halfWidth) {
  return cornersJson(std::array{center + halfLength + halfWidth, center + halfLength - halfWidth,
                                center - halfLength - halfWidth, center - halfLength + halfWidth});
}

Json zoneJson(const Zone& zone) {
  Json json{{"name", zone.name}, {"floor", zone.floor ? Json(*zone.floor) : Json()}};
  if (const auto* circle = std::get_if<Circle>(&zone.shape)) {
    json["center"] = pointJson(circle->center);
    json["radius"] = circle->radius;
  } else if (const auto* box = std::get_if<Rectangle>(&zone.shape)) {
    json["corners"] = boxJson(box->center, {box->size.x / 2, 0}, {0, box->size.y / 2});
  } else {
    json["corners"] = cornersJson(std::get<Polygon>(zone.shape).corners);
  }
  return json;
}

Json sceneJson(const Mission& mission) {
  Json scene{{"arena", cornersJson(mission.arena.corners)},
             {"zones", Json::array()},
             {"walls", Json::array()},
             {"lights", Json::array()}};
  for (const Zone& zone : mission.zones) scene["zones"].push_back(zoneJson(zone));
  for (const Wall& wall : mission.walls) {
    scene["walls"].push_back(boxJson(wall.center, wall.lengthM / 2 * wall.axis,
                                     wall.thicknessM / 2 * Point{-wall.axis.y, wall.axis.x}));
  }
  for (const Light& light : mission.lights) {
    if (light.intensity > 0) scene["lights"].push_back(pointJson(light.position));
  }
  return scene;
}

Json takeJson(const Take& take, const Rectangle& bounds, const ModuleNames& modules) {
  const auto stepsOf = [](double share) {
    return static_cast<std::uint16_t>(std::lround(std::clamp(share, 0.0, 1.0) * kSteps));
  };
  std::vector<std::uint16_t> positions;
  std::vector<std::uint8_t> states;
  std::vector<std::uint16_t> links;
  std::vector<std::uint32_t> linkEnds;
  for (const std::vector<RobotTick>& tick : take.outcome.trace) {
    for (const RobotTick& robot : tick) {
      const Point offset = robot.pose.position - bounds.lowest();
      positions.insert(positions.end(),
                       {stepsOf(offset.x / bounds.size.x), stepsOf(offset.y / bounds.size.y)});
      states.insert(states.end(),
                    {static_cast<std::uint8_t>(std::lround(robot.pose.headingRad / kTurnRad * 256)),
                     static_cast<std::uint8_t>(modules.positionOf(robot.module))});
      for (const Link& link : robot.links)
        links.insert(links.end(), {static_cast<std::uint16_t>(link.sender),
                                   static_cast<std::uint16_t>(&robot - tick.data())});
    }
    linkEnds.push_back(static_cast<std::uint32_t>(links.size()));
  }
  const bool hasLinks = links.size() <= 2 * kMostLinks;
  return {{"title", take.title},
          {"positions", base64Of(positions)},
          {"states", base64Of(states)},
          {"scores", base64Of(take.outcome.runningScores)},
          {"links", hasLinks ? Json(base64Of(links)) : Json()},
          {"linkEnds", base64Of(linkEnds)}};
}

}  // namespace

ModuleNames::ModuleNames(const Controller& controller) {
  const Diagram diagram = diagramOf(controller);
  for (const Diagram::Node& node : diagram.nodes) {
    if (node.role == "behaviour" && std::ranges::count(names_, node.label) == 0)
      names_.push_back(node.label);
    positions_.push_back(
        static_cast<std::size_t>(std::ranges::find(names_, node.label) - names_.begin()));
  }
  names_.emplace_back(diagram.kind == "network" ? "network" : "none");
}

std::string findTraceProblem(const Mission& mission) {
  const double robotTicks = static_cast<double>(mission.robots) * mission.ticks;
  if (robotTicks <= limits::kTracedRobotTicks) return "";
  return fmt::format(
      "{} robots for {} ticks are past the limit of {} poses; shorten the duration with --set",
      mission.robots, mission.ticks, limits::kTracedRobotTicks);
}

std::string playbackPage(const Mission& mission, const Controller& controller, std::uint64_t seed,
                         std::span<const Take> takes) {
  const ModuleNames modules(controller);
  const Rectangle bounds = boundsOf(mission.arena.corners);
  Json data{{"mission", mission.name},
            {"seed", std::to_string(seed)},
            {"robots", mission.robots},
            {"ticks", mission.ticks},
            {"ticksPerSecond", epuck::kTicksPerSecond},
            {"radius", epuck::kRadiusM},
            {"origin", pointJson(bounds.lowest())},
            {"step", pointJson(1 / kSteps * bounds.size)},
            {"scene", sceneJson(mission)},
            {"modules", modules.all()},
            {"controller", describe(controller)}};
  for (const Take& take : takes) data["takes"].push_back(takeJson(take, bounds, modules));
  return pageOf(data, {"page.js", "stage.js", "viewer.js"});
}

}  // namespace swarmsmith
