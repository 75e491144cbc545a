#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "sim/mission/mission.hpp"
#include "sim/objective/builder.hpp"

namespace swarmsmith {

/// By zone, the points that stand for it, kept from one use to the next.
using Tilings = std::map<std::size_t, std::vector<Point>>;

/// A word in use, with its arguments.
struct Call {
  const Mission* mission = nullptr;
  FormulaBuilder* terms = nullptr;
  Tilings* tilings = nullptr;
  ZoneSet zones;
  std::vector<TermId> values;
};

/// A name that formulas know.
struct Word {
  std::string_view name;
  /// As messages show them; empty if it takes no parentheses. ZONE stands for a zone's name, and
  /// "..." for more of the same.
  std::string_view parameters;
  TermId (*build)(Call&);
};

std::span<const Word> vocabulary();

}  // namespace swarmsmith
