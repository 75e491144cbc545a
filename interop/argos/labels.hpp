#pragma once

#include <string_view>

// The names under which the files in plugin/ register with ARGoS.

namespace swarmsmith {

inline constexpr std::string_view kOwnLoopFunction = "swarmsmith_loop_functions";
inline constexpr std::string_view kOwnController = "swarmsmith_simulated_controller";

}  // namespace swarmsmith
