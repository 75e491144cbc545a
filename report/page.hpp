#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "stats/analysis/json.hpp"

namespace swarmsmith {

/// A file of `web/`, or D3, compiled into the program. Empty if there is none.
std::string_view webFile(std::string_view name);

/// An HTML file that needs no other. Its scripts build it from `data`, so users' text is never
/// markup.
std::string pageOf(const Json& data, std::initializer_list<std::string_view> scripts);

}  // namespace swarmsmith
