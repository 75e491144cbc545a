#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "design/study/grid.hpp"
#include "design/study/variant.hpp"

// The lists of missions, models and methods in a study file.

namespace swarmsmith {

/// Controllers that stand as a method.
struct FixedControllers {
  std::string name;
  std::vector<std::string> texts;
};

template <typename Member>
struct Roster {
  std::vector<Member> members;
  std::vector<NamedDefinition> definitions;
};

struct MethodRoster : Roster<MethodVariant> {
  std::vector<FixedControllers> fixed;
};

/// Paths count from `folder`.
Roster<MissionVariant> readMissions(const ConfigValue& list, const std::filesystem::path& folder);
Roster<ModelVariant> readModels(const ConfigValue& list, const std::filesystem::path& folder);
MethodRoster readMethods(const ConfigValue& list, const std::filesystem::path& folder);
/// As for a list of their names.
std::string ownModelOf(const ConfigValue& missions, const std::filesystem::path& folder);
Roster<EngineVariant> readEngines(const ConfigValue& list, const std::filesystem::path& folder);

}  // namespace swarmsmith
