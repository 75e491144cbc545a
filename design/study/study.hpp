#pragma once

#include <string_view>
#include <vector>

#include "design/study/plan.hpp"

namespace swarmsmith {

/// The top-level keys of a study file.
std::vector<std::string_view> studyKeys();

/// Paths in it count from its own folder.
Plan readStudy(const Config& config);

}  // namespace swarmsmith
