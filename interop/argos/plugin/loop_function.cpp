// One loop function for every mission. It paints the floor and places the robots with swarmsmith's
// own code, and logs their poses for `swarmsmith score`.

#include <argos3/core/simulator/loop_functions.h>
#include <argos3/plugins/robots/e-puck/simulator/epuck_entity.h>
#include <argos3/plugins/simulator/entities/box_entity.h>

#include <fstream>
#include <iterator>
#include <sstream>

#include "sim/mission/scatter.hpp"

namespace swarmsmith {
namespace {

using Element = argos::TConfigurationNode;

std::vector<double> numbersAt(Element& element, const char* attribute) {
  std::istringstream text(element.GetAttribute(attribute));
  return {std::istream_iterator<double>(text), {}};
}

std::vector<Point> pointsAt(Element& element, const char* attribute) {
  const std::vector<double> numbers = numbersAt(element, attribute);
  std::vector<Point> points;
  for (std::size_t x = 0; x < numbers.size(); x += 2)
    points.push_back({numbers[x], numbers.at(x + 1)});
  return points;
}

Shape shapeAt(Element& element) {
  if (const std::vector<double> circle = numbersAt(element, "circle"); !circle.empty())
    return Circle{{circle[0], circle.at(1)}, circle.at(2)};
  if (const std::vector<Point> box = pointsAt(element, "rectangle"); !box.empty())
    return Rectangle{box[0], box.at(1)};
  return Polygon{pointsAt(element, "polygon")};
}

Start startAt(Element& element) {
  const std::vector<double> numbers = numbersAt(element, "poses");
  std::vector<Pose> poses;
  for (std::size_t x = 0; x < numbers.size(); x += 3)
    poses.push_back({{numbers[x], numbers.at(x + 1)}, toRadians(numbers.at(x + 2))});
  if (!poses.empty()) return poses;

  Scatter region{shapeAt(element), Spread::kEven, {}, {}};
  if (element.GetAttribute("spread") == "central") region.spread = Spread::kCentral;
  if (element.GetAttribute("spread") == "edge") region.spread = Spread::kEdge;
  for (const double zone : numbersAt(element, "avoid"))
    region.avoided.push_back(static_cast<std::size_t>(zone));
  for (const double degrees : numbersAt(element, "half")) region.half = unitAt(toRadians(degrees));
  return region;
}

Zone zoneAt(Element& element) {
  Zone zone{"", shapeAt(element), std::nullopt};
  const std::string floor = element.GetAttribute("floor");
  if (!floor.empty()) zone.floor = epuck::kGray;
  if (floor == "black") zone.floor = epuck::kBlack;
  if (floor == "white") zone.floor = epuck::kWhite;
  return zone;
}

/// ARGoS's seeds have 32 bits, so one of them may stand for a longer one of swarmsmith's.
std::uint64_t startSeed(Element& settings, std::uint64_t seed) {
  argos::TConfigurationNodeIterator alias("seed");
  alias = alias.begin(&settings);
  if (alias != alias.end() && alias->GetAttribute("short") == std::to_string(seed))
    argos::GetNodeAttribute(*alias, "stands_for", seed);
  return seed;
}

Pose poseOf(argos::CEmbodiedEntity& body) {
  const argos::SAnchor& anchor = body.GetOriginAnchor();
  return {{anchor.Position.GetX(), anchor.Position.GetY()},
          2 * std::atan2(anchor.Orientation.GetZ(), anchor.Orientation.GetW())};
}

}  // namespace

class LoopFunction final : public argos::CLoopFunctions {
 public:
  void Init(Element& settings) override {
    Element& parameters = argos::GetNode(settings, "params");
    argos::GetNodeAttribute(parameters, "number_robots", mission_.robots);
    argos::GetNodeAttribute(parameters, "log", logPath_);
    mission_.arena.corners = pointsAt(argos::GetNode(settings, "arena"), "corners");
    mission_.start = startAt(argos::GetNode(settings, "start"));
    argos::TConfigurationNodeIterator zone("zone");
    for (zone = zone.begin(&settings); zone != zone.end(); ++zone)
      mission_.zones.push_back(zoneAt(*zone));
    for (auto& [name, entity] : GetSpace().GetEntitiesByType("box")) {
      argos::CBoxEntity& box = *argos::any_cast<argos::CBoxEntity*>(entity);
      const Pose pose = poseOf(box.GetEmbodiedEntity());
      mission_.walls.push_back(
          {pose.position, unitAt(pose.headingRad), box.GetSize().GetX(), box.GetSize().GetY()});
    }
    addRobots(startSeed(settings, GetSimulator().GetRandomSeed()));
    Reset();
  }

  /// ARGoS itself puts the robots back.
  void Reset() override {
    log_ = std::ofstream(logPath_);
    log_.precision(9);
    log_ << "time,robot,x,y,heading\n";
    PostExperiment();
  }

  void PostStep() override {
    const double timeS = GetSpace().GetSimulationClock() / double{epuck::kTicksPerSecond};
    int number = 0;
    for (argos::CEPuckEntity* robot : robots_) {
      const auto [position, headingRad] = poseOf(robot->GetEmbodiedEntity());
      log_ << timeS << ',' << number++ << ',' << position.x << ',' << position.y << ','
           << std::remainder(headingRad, kTurnRad) << '\n';
    }
  }

  void PostExperiment() override {
    if (!log_.flush()) throw argos::CARGoSException("Cannot write " + logPath_);
  }

  argos::CColor GetFloorColor(const argos::CVector2& point) override {
    for (const Zone& zone : mission_.zones) {
      if (!zone.floor || !contains(zone.shape, {point.GetX(), point.GetY()})) continue;
      if (zone.floor == epuck::kGray) break;
      return zone.floor == epuck::kBlack ? argos::CColor::BLACK : argos::CColor::WHITE;
    }
    return argos::CColor::GRAY50;
  }

 private:
  void addRobots(std::uint64_t seed) {
    Random random = placingStream(seed);
    const std::optional<std::vector<Pose>> poses = tryPlacingRobots(mission_, random);
    if (!poses) throw argos::CARGoSException("The robots do not fit in the start region");
    for (const auto& [position, headingRad] : *poses) {
      // ARGoS owns its entities.
      robots_.push_back(new argos::CEPuckEntity(
          "epuck" + std::to_string(robots_.size()), "swarmsmith", {position.x, position.y, 0},
          {std::cos(headingRad / 2), 0, 0, std::sin(headingRad / 2)}));
      AddEntity(*robots_.back());
    }
  }

  Mission mission_;
  std::vector<argos::CEPuckEntity*> robots_;
  std::string logPath_;
  std::ofstream log_;
};

}  // namespace swarmsmith

namespace argos {
using swarmsmith::LoopFunction;
REGISTER_LOOP_FUNCTIONS(LoopFunction, "swarmsmith_loop_functions")
}  // namespace argos
