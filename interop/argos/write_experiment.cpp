#include "interop/argos/write_experiment.hpp"

#include <fmt/format.h>

#include <array>
#include <pugixml.hpp>
#include <sstream>

#include "core/config.hpp"
#include "interop/argos/enclosure.hpp"
#include "interop/argos/labels.hpp"
#include "interop/epuck/onboard/inbox.hpp"
#include "interop/epuck/program_tables.hpp"
#include "interop/external/external_engine.hpp"
#include "interop/kit.hpp"

namespace swarmsmith {
namespace {

using Node = pugi::xml_node;

template <typename Value>
void setAttribute(Node node, const char* name, const Value& value) {
  node.append_attribute(name) = fmt::to_string(value).c_str();
}

void setAttributes(Node /*node*/) {}

template <typename Value, typename... Rest>
void setAttributes(Node node, const char* name, const Value& value, const Rest&... rest) {
  setAttribute(node, name, value);
  setAttributes(node, rest...);
}

/// Its attributes follow its name, each as a name and a value.
template <typename... Attributes>
Node addElement(Node parent, const char* name, const Attributes&... attributes) {
  const Node node = parent.append_child(name);
  setAttributes(node, attributes...);
  return node;
}

std::string pointsText(std::span<const Point> points) {
  std::string text;
  for (const auto& [x, y] : points) text += fmt::format("{}{} {}", text.empty() ? "" : "  ", x, y);
  return text;
}

void setShape(Node node, const Shape& shape, Spread spread) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    setAttribute(node, "circle",
                 fmt::format("{} {}  {}", circle->center.x, circle->center.y, circle->radius));
  } else if (const auto* box = std::get_if<Rectangle>(&shape)) {
    setAttribute(node, "rectangle", pointsText(std::array{box->center, box->size}));
  } else {
    setAttribute(node, "polygon", pointsText(std::get<Polygon>(shape).corners));
  }
  if (spread != Spread::kEven)
    setAttribute(node, "spread", spread == Spread::kEdge ? "edge" : "central");
}

void addStart(Node loopFunction, const Start& start) {
  const Node node = addElement(loopFunction, "start");
  if (const auto* region = std::get_if<Scatter>(&start)) {
    setShape(node, region->shape, region->spread);
    if (!region->avoided.empty())
      setAttribute(node, "avoid", fmt::format("{}", fmt::join(region->avoided, " ")));
    if (region->half) setAttribute(node, "half", degreesText(*region->half));
    return;
  }
  std::vector<std::string> poses;
  for (const auto& [position, headingRad] : std::get<std::vector<Pose>>(start))
    poses.push_back(
        fmt::format("{} {} {}", position.x, position.y, degreesText(unitAt(headingRad))));
  setAttribute(node, "poses", fmt::format("{}", fmt::join(poses, "  ")));
}

void addLoopFunction(Node root, const Mission& mission, std::uint64_t seed,
                     const std::string& library) {
  const Node node =
      addElement(root, "loop_functions", "library", library, "label", kOwnLoopFunction);
  addElement(node, "params", "name", mission.name, "number_robots", mission.robots, "log",
             kPoseLog);
  if (seed != portableSeed(seed))
    addElement(node, "seed", "short", portableSeed(seed), "stands_for", seed);
  addElement(node, "arena", "corners", pointsText(mission.arena.corners));
  addStart(node, mission.start);
  for (const Zone& zone : mission.zones) {
    constexpr std::array kColourNames{"black", "gray", "white"};
    const Node element = addElement(node, "zone", "name", zone.name);
    if (zone.floor) setAttribute(element, "floor", kColourNames.at(*zone.floor));
    setShape(element, zone.shape, zone.spread);
  }
  addElement(node, "objective", "toml",
             Config(mission.text, mission.name).root().at("objective").inlineText());
}

/// What ARGoS's e-puck can do itself: uniform noise on readings, and Gaussian noise on wheels.
NoiseModel nativePartOf(const NoiseModel& model) {
  NoiseModel native;
  native.messageLoss = model.messageLoss;
  for (const auto sensor : {&NoiseModel::proximity, &NoiseModel::light, &NoiseModel::ground}) {
    if ((model.*sensor).distribution == Distribution::kUniform) native.*sensor = model.*sensor;
  }
  // It would multiply a bias by its noise, where the two should add.
  if (model.wheels.distribution == Distribution::kGaussian && model.wheelBias.level == 0)
    native.wheels = model.wheels;
  return native;
}

void addController(Node root, const Mission& mission, const NoiseModel& model,
                   const std::string& library) {
  const NoiseModel native = nativePartOf(model);
  const Node node = addElement(addElement(root, "controllers"), std::string(kOwnController).c_str(),
                               "id", "swarmsmith", "library", library);
  const Node actuators = addElement(node, "actuators");
  addElement(actuators, "epuck_wheels", "implementation", "default", "noise_std_dev",
             native.wheels.level);
  addElement(actuators, "epuck_range_and_bearing", "implementation", "medium", "medium", "rab",
             "data_size", 4, "range", mission.radioRangeM);
  const Node sensors = addElement(node, "sensors");
  addElement(sensors, "epuck_proximity", "implementation", "default", "noise_level",
             native.proximity.level);
  addElement(sensors, "epuck_light", "implementation", "default", "noise_level",
             native.light.level);
  addElement(sensors, "epuck_ground", "implementation", "rot_z_only", "noise_level",
             native.ground.level);
  addElement(sensors, "epuck_range_and_bearing", "implementation", "medium", "medium", "rab",
             "data_size", 4, "loss_probability", native.messageLoss);
  const Node parameters = addElement(node, "params", "ticks", INT32_MAX);
  if (mission.robots > onboard::kIds) setAttribute(parameters, "anonymous", true);
  for (const NoiseKey& key : noiseKeys()) {
    const auto [level, distribution] = model.*key.member;
    if (level != (native.*key.member).level)
      addElement(parameters, "noise", "on", key.name, "level", level, "distribution",
                 nameOf(distribution));
  }
}

void addBoxes(Node arena, std::string_view prefix, std::span<const Wall> boxes) {
  for (const Wall& box : boxes) {
    addElement(addElement(arena, "box", "id", fmt::format("{}_{}", prefix, &box - boxes.data()),
                          "size", fmt::format("{},{},{}", box.lengthM, box.thicknessM, box.heightM),
                          "movable", false),
               "body", "position", fmt::format("{},{},0", box.center.x, box.center.y),
               "orientation", degreesText(box.axis) + ",0,0");
  }
}

/// ARGoS wants everything well inside its space.
std::string spaceText(const Mission& mission) {
  double reachM = 0;
  double heightM = mission.arena.heightM;
  for (const Point corner : mission.arena.corners) reachM = std::max(reachM, length(corner));
  for (const Wall& wall : mission.walls) {
    reachM = std::max(reachM, length(wall.center) + wall.lengthM + wall.thicknessM);
    heightM = std::max(heightM, wall.heightM);
  }
  return fmt::format("{0},{0},{1}", 2 * std::ceil(reachM + 1), 2 * std::ceil(heightM));
}

void addArena(Node root, const Mission& mission) {
  const Node arena = addElement(root, "arena", "size", spaceText(mission), "center", "0,0,0");
  addElement(arena, "floor", "id", "floor", "source", "loop_functions", "pixels_per_meter", 100);
  // The light sensor fails in a world without lights.
  const std::vector<Light> lights =
      mission.lights.empty() ? std::vector{Light{{}, 0.5, 0}} : mission.lights;
  for (const Light& light : lights) {
    addElement(arena, "light", "id", fmt::format("light_{}", &light - lights.data()), "position",
               fmt::format("{},{},{}", light.position.x, light.position.y, light.heightM),
               "orientation", "0,0,0", "color", "yellow", "intensity", light.intensity, "medium",
               "leds");
  }
  addBoxes(arena, "side", boxesAround(mission.arena));
  addBoxes(arena, "wall", mission.walls);
}

/// ARGoS rounds the length's ticks down, so one that a double falls short of gets a little more.
std::string lengthText(int ticks) {
  const double seconds = static_cast<double>(ticks) / epuck::kTicksPerSecond;
  return fmt::format("{}{}", seconds, seconds * epuck::kTicksPerSecond < ticks ? "1" : "");
}

}  // namespace

std::string experimentXml(const Mission& mission, const NoiseModel& model, std::uint64_t seed,
                          const std::string& library) {
  pugi::xml_document document;
  const Node root = document.append_child("argos-configuration");
  addElement(addElement(root, "framework"), "experiment", "length", lengthText(mission.ticks),
             "ticks_per_second", epuck::kTicksPerSecond, "random_seed", portableSeed(seed));
  addLoopFunction(root, mission, seed, library);
  addController(root, mission, model, library);
  addArena(root, mission);
  addElement(addElement(root, "physics_engines"), "dynamics2d", "id", "dyn2d");
  const Node media = addElement(root, "media");
  addElement(media, "led", "id", "leds");
  addElement(media, "range_and_bearing", "id", "rab");
  addElement(root, "visualization");
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

FileSet pluginFiles(const Controller& controller) {
  FileSet files = argosKit();
  files["controller.txt"] = toText(controller) + '\n';
  files["program.cpp"] = ProgramTables(controller).source();
  return files;
}

}  // namespace swarmsmith
