#include "controllers/controller.hpp"

#include <filesystem>
#include <utility>

#include "controllers/network/format.hpp"
#include "controllers/network/program.hpp"
#include "controllers/network/words.hpp"
#include "controllers/state_machine/format.hpp"
#include "controllers/tree/automode_format.hpp"
#include "controllers/tree/format.hpp"
#include "controllers/tree/program.hpp"
#include "controllers/tree/words.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/scanner.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

constexpr std::string_view kFormats =
    "a string with --nstates, --nroot or --rootnode, a tree such as \"selector(...)\", or a genome";

bool looksLikeFlags(std::string_view text) { return Scanner(text, "").isAt("--"); }

/// Calls `function` on any controller but constant wheels.
template <typename Result, typename Function>
Result visitOr(const Controller& controller, Result forConstantWheels, Function function) {
  return std::visit(
      [&]<typename Kind>(const Kind& kind) -> Result {
        if constexpr (std::same_as<Kind, ConstantWheels>) {
          return forConstantWheels;
        } else {
          return function(kind);
        }
      },
      controller);
}

}  // namespace

bool looksLikeController(std::string_view text) {
  return looksLikeFlags(text) || looksLikeTree(text) || looksLikeGenome(text);
}

Controller parseController(std::string_view text, const std::string& origin,
                           const std::vector<ControllerEdit>& edits) {
  Flags flags(looksLikeFlags(text) ? text : "", origin);
  for (const ControllerEdit& edit : edits) flags.set(edit.flag, edit.value, edit.origin);
  if (looksLikeFlags(text)) {
    if (flags.has("nroot") || flags.has("nchildroot")) return readAutomodeTree(std::move(flags));
    if (flags.has("rootnode") || flags.has("nchildsroot")) return readMapleTree(std::move(flags));
    return readStateMachine(std::move(flags));
  }
  if (looksLikeGenome(text)) return readGenome(text, origin, std::move(flags));
  if (looksLikeTree(text)) return readTree(text, origin, std::move(flags));
  Scanner(text, origin).failExpecting(kFormats);
}

Controller loadController(const std::string& textOrPath, const std::vector<ControllerEdit>& edits) {
  std::error_code ignored;
  if (!looksLikeFlags(textOrPath) && std::filesystem::exists(textOrPath, ignored)) {
    return parseController(readTextFile(textOrPath), textOrPath, edits);
  }
  if (!looksLikeController(textOrPath)) {
    throw InputError("controller: {} is neither a file nor a controller: {}", inQuotes(textOrPath),
                     kFormats);
  }
  return parseController(textOrPath, "controller", edits);
}

std::string toText(const Controller& controller) {
  return visitOr<std::string>(controller, "", [](const auto& kind) { return toText(kind); });
}

std::string describe(const Controller& controller) {
  return visitOr<std::string>(controller, "Constant wheel speeds.\n",
                              [](const auto& kind) { return describe(kind); });
}

Senses sensesOf(const Controller& controller) {
  return visitOr<Senses>(controller, 0, [](const auto& kind) { return sensesOf(kind); });
}

}  // namespace swarmsmith
