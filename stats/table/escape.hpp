#pragma once

#include <string>
#include <string_view>

// Users' text in a form that stays text.

namespace swarmsmith {

/// With an apostrophe before what a spreadsheet would take for a formula.
std::string csvField(std::string_view text);
std::string jsonString(std::string_view text);
std::string latexText(std::string_view text);
/// Quoted and escaped if it has control characters.
std::string terminalText(std::string_view text);

}  // namespace swarmsmith
