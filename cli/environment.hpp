#pragma once

#include <cstdlib>
#include <optional>

#include "core/text.hpp"

namespace swarmsmith::cli {

inline std::optional<int> numberInEnvironment(const char* variable) {
  const char* text = std::getenv(variable);
  return text == nullptr ? std::nullopt : parseNumber<int>(text);
}

}  // namespace swarmsmith::cli
