#pragma once

#include <string>

#include "controllers/controller.hpp"

namespace swarmsmith {

/// What AutoMoDe's programs, or ARGoS3-NEAT's, read. A controller that they would run differently
/// is refused.
std::string toAutomode(const Controller& controller);

/// How to give them that text, once it is in `file`.
std::string automodeUsage(const Controller& controller, const std::string& file);

}  // namespace swarmsmith
