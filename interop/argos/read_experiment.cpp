#include "interop/argos/read_experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/csv/csv_file.hpp"
#include "core/limits.hpp"
#include "core/notes.hpp"
#include "core/text.hpp"
#include "interop/argos/enclosure.hpp"
#include "interop/argos/labels.hpp"
#include "interop/argos/read_arena.hpp"
#include "interop/argos/read_devices.hpp"
#include "interop/argos/read_loop_function.hpp"
#include "robots/noise_model.hpp"
#include "sim/mission/read_geometry.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith {
namespace {

int readTicks(const XmlElement& experiment) {
  if (experiment.numbers("ticks_per_second", 1).front() != epuck::kTicksPerSecond)
    experiment.fail("ticks_per_second: swarmsmith models 10, for which the modules are made");
  const Range lengths = Range::real(1.0 / epuck::kTicksPerSecond, limits::kDurationS);
  // Rounded down, as ARGoS does.
  return static_cast<int>(experiment.number("length", lengths) * epuck::kTicksPerSecond);
}

void checkPhysics(const XmlElement& engines) {
  const std::vector<XmlElement> all = engines.children();
  if (all.size() != 1 || all[0].name() != "dynamics2d")
    engines.fail("swarmsmith models one <dynamics2d>");
  const Range any = Range::real(-HUGE_VAL, HUGE_VAL);
  if (all[0].numberOr("iterations", 10, any) != 10 || all[0].numberOr("elevation", 0, any) != 0 ||
      !all[0].children().empty()) {
    all[0].fail(
        "swarmsmith models only its defaults: 10 iterations, on the floor, without boundaries");
  }
}

XmlElement findController(const XmlElement& controllers, const std::optional<std::string>& id) {
  const std::vector<XmlElement> all = controllers.children();
  for (const XmlElement& controller : all) {
    if (controller.text("id") == id) return controller;
  }
  if (all.size() == 1) {
    if (id)
      note(fmt::format(
          "{}: the robots ask for {}, which ARGoS would not find; they get the only one",
          controllers.place(), inQuotes(*id)));
    return all.front();
  }
  controllers.fail(id ? fmt::format("none has the robots' id, {}", inQuotes(*id))
                      : "no <e-puck> says which of them to use");
}

std::optional<std::string> controllerAmong(const std::optional<XmlElement>& parameters) {
  for (const char* attribute : {"fsm-config", "bt-config", "genome_file"}) {
    if (parameters && !parameters->textOr(attribute, "").empty())
      return parameters->text(attribute);
  }
  return std::nullopt;
}

std::string wallsText(std::span<const Wall> walls) {
  std::vector<std::string> tables;
  for (const Wall& wall : walls) {
    tables.push_back(
        fmt::format("{{ center = [{}, {}], angle = {}, length = {}, thickness = {}, height = {} }}",
                    wall.center.x, wall.center.y, degreesText(wall.axis), wall.lengthM,
                    wall.thicknessM, wall.heightM));
  }
  return fmt::format("[{}]", fmt::join(tables, ",\n"));
}

std::string lightsText(std::span<const Light> lights) {
  std::vector<std::string> tables;
  for (const auto& [position, heightM, intensity] : lights) {
    if (intensity > 0)
      tables.push_back(fmt::format("{{ position = [{}, {}, {}], intensity = {} }}", position.x,
                                   position.y, heightM, intensity));
  }
  return fmt::format("[{}]", fmt::join(tables, ",\n"));
}

/// Our own loop function states the corners, which must agree with the boxes.
Enclosure statedEnclosure(const XmlElement& arena, std::vector<Wall> boxes) {
  Config stated("", arena.place());
  stated.set("corners", tomlRows(arena.numbers("corners")), arena.place());
  Enclosure enclosure{readArena(stated.root()).corners, {}, std::move(boxes)};
  for (const Wall& side : boxesAround({enclosure.corners})) {
    const auto box = std::ranges::find_if(enclosure.others, [&](const Wall& other) {
      return length(other.center - side.center) + length(other.axis - side.axis) +
                 std::abs(other.lengthM - side.lengthM) +
                 std::abs(other.thicknessM - side.thicknessM) <
             1e-6;
    });
    if (box == enclosure.others.end())
      arena.fail(
          "its corners no longer agree with the boxes; change the mission, and export it again");
    enclosure.sides.push_back(*box);
    enclosure.others.erase(box);
  }
  return enclosure;
}

class ExperimentReader {
 public:
  ExperimentReader(const std::string& path, std::optional<Config> mission)
      : path_(path),
        file_(path),
        root_(checkedRoot()),
        arena_(root_.at("arena")),
        loopFunction_(root_.find("loop_functions")),
        isMissionGiven_(mission.has_value()),
        base_(mission ? LoopFunctionMission{std::move(*mission)} : knownMission()),
        scene_(readScene(arena_)) {}

  Experiment read() && {
    checkPhysics(root_.at("physics_engines"));
    const XmlElement experiment = root_.at("framework").at("experiment");
    set("duration", static_cast<double>(readTicks(experiment)) / epuck::kTicksPerSecond,
        experiment);
    set("lights", lightsText(scene_.lights), arena_);
    setArena();
    setRobots();
    const XmlElement controller = findController(root_.at("controllers"), scene_.controllerId);
    Devices devices = readDevices(controller);
    const bool isDeaf = shareOneId(controller, scene_.robotNames);
    set("radio_range", isDeaf ? 0 : devices.radioRangeM, controller);

    const std::string stem = std::filesystem::path(path_).stem().string();
    set("name", tomlString(isOwn() ? root_.at("loop_functions").at("params").text("name") : stem),
        root_);
    devices.model.set("name", tomlString(stem), path_);
    readNoiseModel(devices.model);
    const Mission mission = resolveMission(std::move(base_.mission));
    if (!isMissionGiven_ && !isOwn()) checkAgainstUpstream(mission);

    noteIgnored(devices.ignored);
    if (isDeaf) {
      note(
          fmt::format("{}: upstream gives all robots one id, from names such as {}, so no message "
                      "arrives, here too; epuck1, epuck2 and so on would hear each other",
                      path_, inQuotes(scene_.robotNames.front())));
    }
    return {mission.text, devices.model.canonicalText(), base_.printsCost,
            std::string(controller.name()), controllerAmong(controller.find("params"))};
  }

 private:
  [[nodiscard]] XmlElement checkedRoot() const {
    if (file_.root().name() != "argos-configuration")
      file_.root().fail("expected <argos-configuration>");
    return file_.root();
  }

  [[nodiscard]] LoopFunctionMission knownMission() const {
    if (auto known = loopFunction_ ? readLoopFunction(*loopFunction_) : std::nullopt)
      return std::move(*known);
    loopFunction_.value_or(root_).fail(
        fmt::format("{}, so its floor and objective are unknown; name a mission that has them with "
                    "--mission, which `automode`, `target-runner` and `show` take",
                    loopFunction_ ? fmt::format("the label {} is none that swarmsmith knows",
                                                inQuotes(loopFunction_->text("label")))
                                  : "it has no loop function"));
  }

  /// Nearly every file has `calibrated`, which must not bury a misspelt noise.
  void noteIgnored(std::vector<std::string> attributes) const {
    if (std::erase_if(attributes, [](const std::string& each) {
          return each.starts_with("calibrated of");
        }) > 0)
      attributes.emplace_back("calibrated, which is for real robots");
    attributes.insert(attributes.begin(), scene_.ignored.begin(), scene_.ignored.end());
    for (const std::string& attribute : attributes)
      note(fmt::format("{}: ARGoS ignores {}, and so does swarmsmith", path_, attribute));
  }

  [[nodiscard]] bool isOwn() const {
    return loopFunction_ && loopFunction_->textOr("label", "") == kOwnLoopFunction;
  }

  template <typename Value>
  void set(std::string_view key, const Value& value, const XmlElement& source) {
    base_.mission.set(key, fmt::to_string(value), source.place());
  }

  [[nodiscard]] Point startCenter() const {
    const ConfigValue start = base_.mission.root().at("start");
    return start.find("poses") ? Point() : boundsOf(readShape(start)).center;
  }

  void setArena() {
    std::optional<Enclosure> enclosure =
        isOwn() ? statedEnclosure(root_.at("loop_functions").at("arena"), scene_.boxes)
                : findEnclosure(scene_.boxes, startCenter());
    if (!enclosure)
      arena_.fail(
          "its boxes do not close in a convex floor around the start, which swarmsmith needs");
    const auto [lowest, highest] = std::ranges::minmax(enclosure->sides, {}, &Wall::heightM);
    if (lowest.heightM != highest.heightM) {
      arena_.fail(
          fmt::format("its outer boxes are from {} to {} m high, and swarmsmith needs one height",
                      lowest.heightM, highest.heightM));
    }
    std::vector<double> corners;
    for (const auto [x, y] : enclosure->corners) corners.insert(corners.end(), {x, y});
    set("arena", fmt::format("{{ corners = {}, height = {} }}", tomlRows(corners), lowest.heightM),
        arena_);

    // A loop function may add walls. Those of a given mission stand in for them, unless the file
    // has any.
    std::vector<Wall>& walls = enclosure->others;
    for (Wall& wall : walls) {
      if (isOwn() || wall.lengthM >= wall.thicknessM) continue;
      wall = {
          wall.center, {-wall.axis.y, wall.axis.x}, wall.thicknessM, wall.lengthM, wall.heightM};
    }
    const std::vector<ConfigValue> added = base_.mission.root().itemsAt("walls", limits::kWalls);
    if (!isMissionGiven_ || walls.empty()) {
      std::ranges::transform(added, std::back_inserter(walls), readWall);
      if (isMissionGiven_ && !added.empty())
        note(fmt::format("{}: it has no boxes inside its arena, so the mission's walls are used",
                         path_));
    }
    set("walls", wallsText(walls), arena_);
  }

  void setRobots() {
    const auto parameters = loopFunction_ ? loopFunction_->find("params") : std::nullopt;
    if (!scene_.robotNames.empty()) {
      if (isOwn())
        arena_.fail(
            "swarmsmith's loop function adds the robots itself; remove these, and change "
            "number_robots");
      set("robots", scene_.robotNames.size(), arena_);
      if (parameters && parameters->has("number_robots") &&
          parameters->numbers("number_robots", 1).front() !=
              static_cast<double>(scene_.robotNames.size())) {
        note(
            fmt::format("{}: number_robots is not the number of <e-puck>; as upstream does, this "
                        "runs those {}, and uses it only to divide scores",
                        parameters->place(), scene_.robotNames.size()));
      }
    } else if (parameters && parameters->has("number_robots")) {
      const double count = parameters->number("number_robots", Range::integer(1, limits::kRobots));
      set("robots", count, *parameters);
      if (!isOwn())
        note(
            fmt::format("{}: it has no <e-puck>, which upstream's present loop functions need; "
                        "this runs its number_robots, {}",
                        path_, count));
    } else {
      arena_.fail("it has no <e-puck>, and no loop function has number_robots");
    }
  }

  /// Upstream's loop functions know nothing of the boxes.
  void checkAgainstUpstream(const Mission& mission) const {
    const XmlElement parameters = loopFunction_.value_or(root_).at("params");
    const double radiusM = parameters.numbers("dist_radius", 1).front();
    for (const HalfPlane& side : sidesOf(mission.arena.corners)) {
      if (radiusM > side.offset + kDefaultWallThicknessM + epuck::kRadiusM) {
        parameters.fail(
            fmt::format("dist_radius: {} would let ARGoS start robots outside the boxes, {:.3g} m "
                        "from the centre",
                        radiusM, side.offset));
      }
    }
    constexpr double kNestReachM = 1.3;
    const Point size = boundsOf(mission.arena.corners).size;
    if (std::ranges::count(mission.zones, "nest", &Zone::name) > 0 &&
        std::max(size.x, size.y) > 2 * kNestReachM)
      arena_.fail(
          "upstream paints the nest for the standard arena only, and this one is larger; name a "
          "mission with --mission");
  }

  std::string path_;
  XmlFile file_;
  XmlElement root_;
  XmlElement arena_;
  std::optional<XmlElement> loopFunction_;
  bool isMissionGiven_;
  LoopFunctionMission base_;
  Scene scene_;
};

}  // namespace

bool isExperimentFile(const std::string& path) {
  const std::string extension = columnKey(std::filesystem::path(path).extension().string());
  return extension == ".argos" || extension == ".xml";
}

Experiment readExperiment(const std::string& path, std::optional<Config> mission) {
  return ExperimentReader(path, std::move(mission)).read();
}

}  // namespace swarmsmith
