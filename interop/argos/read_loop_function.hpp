#pragma once

#include <optional>

#include "core/config.hpp"
#include "interop/argos/xml.hpp"

namespace swarmsmith {

/// The part of a mission that ARGoS leaves to C++: its floor, start and objective, and any walls
/// that the loop function adds.
struct LoopFunctionMission {
  Config mission;
  /// Upstream prints the negative of the mission's score.
  bool printsCost = false;
};

/// Nothing if the label is unknown.
std::optional<LoopFunctionMission> readLoopFunction(const XmlElement& loopFunction);

/// `[[x, y], ...]`, or with `width` numbers in each inner list.
std::string tomlRows(std::span<const double> numbers, std::size_t width = 2);

}  // namespace swarmsmith
