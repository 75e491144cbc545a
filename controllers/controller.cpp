#include "controllers/controller.hpp"

#include <filesystem>
#include <utility>

#include "controllers/state_machine/format.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace swarmsmith {

bool looksLikeController(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return start != std::string_view::npos && text.substr(start).starts_with("--");
}

Controller parseController(std::string_view text, const std::string& origin,
                           const std::vector<ControllerEdit>& edits) {
  Flags flags(text, origin);
  for (const ControllerEdit& edit : edits) flags.set(edit.flag, edit.value, edit.origin);
  return readStateMachine(std::move(flags));
}

Controller loadController(const std::string& textOrPath, const std::vector<ControllerEdit>& edits) {
  if (looksLikeController(textOrPath)) return parseController(textOrPath, "controller", edits);
  std::error_code ignored;
  if (!std::filesystem::exists(textOrPath, ignored)) {
    throw InputError("controller: {} is neither a file nor a string that starts with --nstates",
                     inQuotes(textOrPath));
  }
  return parseController(readTextFile(textOrPath), textOrPath, edits);
}

std::string toText(const Controller& controller) {
  return toText(std::get<StateMachine>(controller));
}

std::string describe(const Controller& controller) {
  return describe(std::get<StateMachine>(controller));
}

}  // namespace swarmsmith
