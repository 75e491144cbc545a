#include "interop/argos/read_loop_function.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/limits.hpp"
#include "core/notes.hpp"
#include "interop/argos/labels.hpp"

namespace swarmsmith {
namespace {

constexpr Range kSizes = Range::positive(limits::kExtentM);

/// Changes a built-in mission as one of upstream's loop functions and its <params> have it.
class Edit {
 public:
  Edit(const char* builtin, const XmlElement& element)
      : parameters(element), result{Config::load("mission", builtin)} {
    set("start", fmt::format("{{ circle = {{ center = [0, 0], radius = {} }} }}", radiusM()));
  }

  void set(std::string_view path, const std::string& value) {
    result.mission.set(path, value, parameters.place());
  }
  [[nodiscard]] double radiusM() const { return parameters.number("dist_radius", kSizes); }
  /// What it divides by, however many robots there are.
  [[nodiscard]] double statedRobots() const {
    return parameters.numberOr("number_robots", 1, Range::integer(1, limits::kRobots));
  }

  XmlElement parameters;
  LoopFunctionMission result;
};

void asItIs(Edit& /*edit*/) {}

void aggregation(Edit& edit) {
  edit.set("objective.formula",
           fmt::format("final(max(count(inside(east)), count(inside(west)))) / {}",
                       edit.statedRobots()));
}

/// The shelter and the corridor follow from the parameters, not from the walls.
void guidedShelter(Edit& edit) {
  constexpr double kApothemM = 1.231;
  constexpr double kLightY = -1.25;
  constexpr double kFarY = 10;
  const double widthM = edit.parameters.number("w", kSizes);
  const double depthM = edit.parameters.number("d", kSizes);
  const double frontY = edit.parameters.numberOr("o", 0, Range::real(0, 2)) + depthM - kApothemM;
  const double farX = widthM / 2 * (kFarY - kLightY) / (frontY - kLightY);
  const double reach = std::min(1.0, limits::kExtentM / 2 / farX);
  const double endX = std::lerp(widthM / 2, farX, reach);
  const double endY = std::lerp(frontY, kFarY, reach);
  edit.set("zones.shelter.rectangle", fmt::format("{{ center = [0, {:.9g}], size = [{}, {}] }}",
                                                  frontY - depthM / 2, widthM, depthM));
  edit.set("zones.corridor.polygon",
           tomlRows(std::array{-widthM / 2, frontY, widthM / 2, frontY, endX, endY, -endX, endY}));
  edit.set("objective.formula",
           fmt::format("sum(count(inside(shelter))) / {}", edit.statedRobots()));
  edit.set("walls", "[]");
}

void coverageWithForbiddenAreas(Edit& edit) {
  edit.set("zones.field.circle.radius", fmt::to_string(edit.radiusM()));
  edit.set("objective.formula",
           "250 - 0.01 * final(gap(field, not inside(north, south, west), 2.5))");
  note(
      fmt::format("{}: upstream's loop function divides one distance by its 10,000 samples, so "
                  "every score is close to 250, here too; the mission cfa has the intended score",
                  edit.parameters.place()));
}

void surfaceAndPerimeterCoverage(Edit& edit) { edit.result.printsCost = true; }

void largestCoveringNetwork(Edit& edit) {
  edit.set("zones.field.circle.radius", fmt::to_string(edit.radiusM()));
  edit.set("objective.define.field_area", fmt::format("3.14159265 * {0} * {0}", edit.radiusM()));
}

struct KnownLoopFunction {
  std::string_view label;
  const char* mission;
  void (*adapt)(Edit&);
};

constexpr std::array kKnownLoopFunctions{
    KnownLoopFunction{"foraging_loop_functions", "foraging", asItIs},
    KnownLoopFunction{"aggregation_loop_functions", "aggregation", aggregation},
    KnownLoopFunction{"guided_shelter_loopfunc", "guided-shelter", guidedShelter},
    KnownLoopFunction{"chocolate_aac_loop_functions", "aac", asItIs},
    KnownLoopFunction{"chocolate_sca_loop_functions", "sca", asItIs},
    KnownLoopFunction{"chocolate_cfa_loop_functions", "cfa", coverageWithForbiddenAreas},
    KnownLoopFunction{"chocolate_spc_loop_functions", "spc", surfaceAndPerimeterCoverage},
    KnownLoopFunction{"chocolate_lcn_loop_functions", "lcn", largestCoveringNetwork},
};

/// The keys of a start or a zone that say where it is.
std::string shapeKeys(const XmlElement& element) {
  std::string keys;
  if (element.has("circle")) {
    const std::vector<double> n = element.numbers("circle", 3);
    keys = fmt::format("circle = {{ center = [{}, {}], radius = {} }}", n[0], n[1], n[2]);
  } else if (element.has("rectangle")) {
    const std::vector<double> n = element.numbers("rectangle", 4);
    keys =
        fmt::format("rectangle = {{ center = [{}, {}], size = [{}, {}] }}", n[0], n[1], n[2], n[3]);
  } else {
    keys = "polygon = " + tomlRows(element.numbers("polygon"));
  }
  for (const char* key : {"name", "floor", "spread"}) {
    if (element.has(key)) keys += fmt::format(", {} = {}", key, tomlString(element.text(key)));
  }
  return keys;
}

std::string startKeys(const XmlElement& start, const std::vector<std::string>& zoneNames) {
  if (start.has("poses")) return "poses = " + tomlRows(start.numbers("poses"), 3);
  std::string keys = shapeKeys(start);
  if (start.has("half")) keys += fmt::format(", half = {}", start.numbers("half", 1).front());
  if (!start.has("avoid")) return keys;
  std::vector<std::string> avoided;
  for (const double zone : start.numbers("avoid")) {
    if (!Range::integer(0, static_cast<double>(zoneNames.size()) - 1).contains(zone))
      start.fail(fmt::format("avoid: there is no zone {}, counting from 0", zone));
    avoided.push_back(tomlString(zoneNames[static_cast<std::size_t>(zone)]));
  }
  return keys + fmt::format(", avoid = [{}]", fmt::join(avoided, ", "));
}

/// plugin/loop_function.cpp.
LoopFunctionMission readOwn(const XmlElement& loopFunction) {
  Config mission("", loopFunction.place());
  std::vector<std::string> zones;
  std::vector<std::string> names;
  for (const XmlElement& zone : loopFunction.children()) {
    if (zone.name() != "zone") continue;
    zones.push_back(fmt::format("{{ {} }}", shapeKeys(zone)));
    names.push_back(zone.text("name"));
  }
  const XmlElement start = loopFunction.at("start");
  const XmlElement objective = loopFunction.at("objective");
  mission.set("zones", fmt::format("[{}]", fmt::join(zones, ",\n")),
              loopFunction.place() + " zones");
  mission.set("start", fmt::format("{{ {} }}", startKeys(start, names)), start.place());
  mission.set("objective", objective.text("toml"), objective.place());
  return {std::move(mission)};
}

}  // namespace

std::optional<LoopFunctionMission> readLoopFunction(const XmlElement& loopFunction) {
  const std::string label = loopFunction.text("label");
  if (label == kOwnLoopFunction) return readOwn(loopFunction);
  const auto* known = std::ranges::find(kKnownLoopFunctions, label, &KnownLoopFunction::label);
  if (known == kKnownLoopFunctions.end()) return std::nullopt;
  Edit edit(known->mission, loopFunction.at("params"));
  known->adapt(edit);
  for (const std::string& other :
       edit.parameters.attributesBesides({"dist_radius", "number_robots", "w", "d", "o"}))
    note(fmt::format("{}: ARGoS ignores {}, and so does swarmsmith", loopFunction.place(), other));
  return std::move(edit.result);
}

std::string tomlRows(std::span<const double> numbers, std::size_t width) {
  std::vector<std::string> rows;
  for (; !numbers.empty(); numbers = numbers.subspan(std::min(width, numbers.size())))
    rows.push_back(
        fmt::format("[{}]", fmt::join(numbers.first(std::min(width, numbers.size())), ", ")));
  return fmt::format("[{}]", fmt::join(rows, ", "));
}

}  // namespace swarmsmith
