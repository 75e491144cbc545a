#pragma once

#include <string>
#include <vector>

namespace swarmsmith::cli {

/// From `KEY=VALUES` options, a list of `KEY=VALUE` for every combination. VALUES is `a,b,c` or
/// `from:to:step`. More than `most` combinations are an error.
std::vector<std::vector<std::string>> combinationsOf(const std::vector<std::string>& variations,
                                                     std::size_t most);

}  // namespace swarmsmith::cli
