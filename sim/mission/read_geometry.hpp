#pragma once

#include "core/config.hpp"
#include "core/limits.hpp"
#include "sim/mission/mission.hpp"

namespace swarmsmith {

inline constexpr Range kCoordinateRange = Range::real(-limits::kExtentM, limits::kExtentM);
inline constexpr Range kSizeRange = Range::positive(2 * limits::kExtentM);
inline constexpr Range kDegreesRange = Range::real(-360, 360);

/// The table's one `circle`, `rectangle` or `polygon`.
Shape readShape(const ConfigValue& table);
/// Its optional `spread`.
Spread readSpread(const ConfigValue& table);

/// A list of zones' names.
ZoneSet readZoneSet(const ConfigValue& list, const std::vector<Zone>& zones);

Arena readArena(const ConfigValue& table);
Wall readWall(const ConfigValue& table);

}  // namespace swarmsmith
