#pragma once

#include <array>
#include <optional>

#include "cli/command.hpp"

namespace swarmsmith::cli {

inline Option decimalOption() {
  return {"--decimal", "NAME", "point or comma, if the CSV file's numbers leave it open",
          Presence::kOptional, ""};
}

inline std::optional<char> decimalMark(const Arguments& arguments) {
  constexpr std::array<std::string_view, 2> kMarks{"point", "comma"};
  if (!arguments.has("--decimal")) return std::nullopt;
  return arguments.choice("--decimal", kMarks) == 0 ? '.' : ',';
}

}  // namespace swarmsmith::cli
