#include "interop/argos/read_arena.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

Wall readBox(const XmlElement& box) {
  if (box.text("movable") != "false") box.fail("swarmsmith has no movable boxes");
  const XmlElement body = box.at("body");
  const std::vector<double> size = box.numbers("size", 3);
  const std::vector<double> position = body.numbers("position", 3);
  const std::vector<double> degrees =
      body.has("orientation") ? body.numbers("orientation", 3) : std::vector<double>(3);
  if (position[2] != 0 || degrees[1] != 0 || degrees[2] != 0)
    body.fail("swarmsmith has only boxes that stand upright on the floor");
  return {{position[0], position[1]}, unitAt(toRadians(degrees[0])), size[0], size[1], size[2]};
}

Light readLight(const XmlElement& light) {
  const std::vector<double> position = light.numbers("position", 3);
  return {{position[0], position[1]},
          position[2],
          light.number("intensity", Range::real(0, limits::kLightIntensity))};
}

void addRobot(const XmlElement& robot, std::string name, Scene& scene) {
  const std::string controller = robot.at("controller").text("config");
  if (scene.controllerId && *scene.controllerId != controller) {
    robot.fail(
        fmt::format("its controller is {}, but an earlier robot's is {}; all must have the same",
                    inQuotes(controller), inQuotes(*scene.controllerId)));
  }
  if (std::ssize(scene.robotNames) == limits::kRobots)
    robot.fail(fmt::format("there are more than the limit of {} robots", limits::kRobots));
  std::ranges::move(robot.attributesBesides({"id", "omnidirectional_camera_aperture"}),
                    std::inserter(scene.ignored, scene.ignored.end()));
  scene.controllerId = controller;
  scene.robotNames.push_back(std::move(name));
}

/// Where they are put does not matter, since the loop function moves them.
void addDistributed(const XmlElement& distribute, Scene& scene) {
  const XmlElement entity = distribute.at("entity");
  const std::optional<XmlElement> robot = entity.find("e-puck");
  if (!robot) entity.fail("swarmsmith distributes only <e-puck>");
  const Range counts = Range::integer(0, limits::kRobots);
  const auto first = static_cast<int>(entity.numberOr("base_num", 0, counts));
  const auto count = static_cast<int>(entity.number("quantity", counts));
  for (int number = first; number < first + count; ++number)
    addRobot(*robot, robot->text("id") + std::to_string(number), scene);
}

}  // namespace

Scene readScene(const XmlElement& arena) {
  Scene scene;
  for (const XmlElement& entity : arena.children()) {
    const std::string_view kind = entity.name();
    if (kind == "box") {
      if (scene.boxes.size() == limits::kWalls + limits::kCorners)
        entity.fail(fmt::format("there are more than the limit of {} boxes", scene.boxes.size()));
      scene.boxes.push_back(readBox(entity));
    } else if (kind == "light") {
      scene.lights.push_back(readLight(entity));
    } else if (kind == "e-puck") {
      addRobot(entity, entity.text("id"), scene);
    } else if (kind == "distribute") {
      addDistributed(entity, scene);
    } else if (kind != "floor") {
      entity.fail(
          "swarmsmith cannot model it; it knows <box>, <light>, <floor>, <e-puck> and "
          "<distribute>");
    } else if (entity.text("source") != "loop_functions") {
      entity.fail("swarmsmith cannot paint a floor from an image");
    }
  }
  return scene;
}

}  // namespace swarmsmith
