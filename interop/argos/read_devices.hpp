#pragma once

#include <string>
#include <vector>

#include "core/config.hpp"
#include "interop/argos/xml.hpp"

namespace swarmsmith {

/// What a controller's <sensors> and <actuators> say.
struct Devices {
  Config model{"", "model"};
  double radioRangeM = 0;
  /// Attributes that ARGoS does not know, and so passes over.
  std::vector<std::string> ignored;
};

Devices readDevices(const XmlElement& controller);

/// Whether, as upstream's controller of that label works out ids from these names, every robot
/// takes every message for its own. It is an error if only some share an id.
bool shareOneId(const XmlElement& controller, const std::vector<std::string>& robotNames);

}  // namespace swarmsmith
