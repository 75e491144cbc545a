#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include "interop/epuck/program_tables.hpp"

namespace swarmsmith {

/// Something that a part of a controller did.
enum class Deed : std::uint8_t {
  kStateRan,
  kExitTaken,
  kLeafSucceeded,
  kLeafFailed,
  kLeafRan,
  kInputFed,
  kSignalSent,
  kSignalReceived,
  kFloorSeen
};

/// Each with the part's position in the program's tables, the signal or the colour.
using Deeds = std::set<std::pair<Deed, int>>;

/// A line for each state and transition, leaf or kind of input, on whether it was exercised.
std::string describeCoverage(const Controller& controller, const ProgramTables& tables,
                             const Deeds& deeds);

/// Such as "3 of 4 states and 5 of 7 transitions".
std::string summariseCoverage(const ProgramTables& tables, const Deeds& deeds);

}  // namespace swarmsmith
