#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "interop/argos/xml.hpp"
#include "sim/mission/mission.hpp"

namespace swarmsmith {

/// What an experiment file's <arena> holds.
struct Scene {
  std::vector<Wall> boxes;
  std::vector<Light> lights;
  std::vector<std::string> robotNames;
  /// The id of the controller that they all run.
  std::optional<std::string> controllerId;
  /// Attributes of robots that ARGoS does not know.
  std::set<std::string> ignored;
};

Scene readScene(const XmlElement& arena);

}  // namespace swarmsmith
