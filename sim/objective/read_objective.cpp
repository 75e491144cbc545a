#include "sim/objective/read_objective.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "sim/mission/read_geometry.hpp"
#include "sim/objective/parse_formula.hpp"

namespace swarmsmith {
namespace {

constexpr std::array<std::string_view, 3> kZoneKeys{"zones", "sources", "nests"};

/// Zones go by their positions, because a name may hold any character.
Formula parseShorthand(const std::string& text, const ConfigValue& table, Mission mission) {
  int position = 0;
  for (Zone& zone : mission.zones) zone.name = std::to_string(position++);
  return parseFormula({text, table.place()}, mission);
}

Formula readTimeInZone(const ConfigValue& table, const Mission& mission) {
  table.allowKeys({"kind", "zones"});
  const ZoneSet zones = readZoneSet(table.at("zones"), mission.zones);
  return parseShorthand(fmt::format("sum(count(inside({})))", fmt::join(zones, ",")), table,
                        mission);
}

Formula readFinalShare(const ConfigValue& table, const Mission& mission) {
  table.allowKeys({"kind", "zones"});
  std::string counts = "0";
  for (const std::size_t zone : readZoneSet(table.at("zones"), mission.zones)) {
    counts += fmt::format(", count(inside({}))", zone);
  }
  return parseShorthand(fmt::format("final(max({}) / robots)", counts), table, mission);
}

Formula readForaging(const ConfigValue& table, const Mission& mission) {
  table.allowKeys({"kind", "sources", "nests"});
  const ZoneSet sources = readZoneSet(table.at("sources"), mission.zones);
  const ZoneSet nests = readZoneSet(table.at("nests"), mission.zones);
  const auto shared = std::ranges::find_first_of(nests, sources);
  if (shared != nests.end()) {
    table.at("nests").fail(
        fmt::format("{} is also a source", inQuotes(mission.zones[*shared].name)));
  }
  return parseShorthand(fmt::format("sum(count(trip(inside({}), inside({}))))",
                                    fmt::join(sources, ","), fmt::join(nests, ",")),
                        table, mission);
}

FormulaText readFormulaText(const ConfigValue& value) {
  constexpr Range kNumbers = Range::real(-kLargestValue, kLargestValue);
  return {value.isNumber() ? fmt::to_string(value.number(kNumbers)) : value.text(), value.place()};
}

Formula readFormula(const ConfigValue& table, const Mission& mission) {
  if (!table.at("formula").isOverride()) table.allowKeys({"kind", "formula", "define"});
  std::vector<Definition> definitions;
  if (const auto define = table.find("define")) {
    for (const std::string& name : define->keys()) {
      definitions.push_back(
          {name, readFormulaText(define->at(name)), define->at(name).isOverride()});
    }
  }
  return parseFormula(readFormulaText(table.at("formula")), mission, definitions);
}

struct ObjectiveKind {
  std::string_view name;
  Formula (*read)(const ConfigValue&, const Mission&);
};

constexpr std::array kObjectiveKinds{
    ObjectiveKind{"formula", readFormula},
    ObjectiveKind{"time-in-zone", readTimeInZone},
    ObjectiveKind{"final-share", readFinalShare},
    ObjectiveKind{"foraging", readForaging},
};

}  // namespace

Formula readObjective(const ConfigValue& table, const Mission& mission) {
  table.allowKeys({"kind", "formula", "define", "zones", "sources", "nests"});
  // Setting a formula replaces an objective of any kind.
  if (const auto formula = table.find("formula"); formula && formula->isOverride()) {
    for (const std::string_view key : kZoneKeys) {
      const auto list = table.find(key);
      if (list && list->isOverride()) list->fail("has no effect beside a formula");
    }
    return readFormula(table, mission);
  }
  return kObjectiveKinds.at(table.at("kind").choice(namesOf(kObjectiveKinds))).read(table, mission);
}

void dropReplacedObjective(Config& mission) {
  const std::optional<ConfigValue> formula = mission.root().at("objective").find("formula");
  if (!formula || !formula->isOverride()) return;
  for (const std::string_view key : kZoneKeys) mission.erase("objective", key);
  mission.set("objective.kind", "formula", "formula");
}

}  // namespace swarmsmith
