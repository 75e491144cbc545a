#include "controllers/controller.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <sstream>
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

/// With spaces in place of `/* ... */` and `# ...`, so that the rest keeps its lines and columns. A
/// comment that is never closed stays, to be refused.
std::string withoutComments(std::string text) {
  for (std::size_t at = text.find_first_of("#/"); at != std::string::npos;
       at = text.find_first_of("#/", at + 1)) {
    std::size_t end = std::min(text.size(), text[at] == '#' ? text.find('\n', at) : at);
    if (text.compare(at, 2, "/*") == 0) {
      const std::size_t close = text.find("*/", at + 2);
      if (close == std::string::npos) break;
      end = close + 2;
    }
    for (std::size_t inside = at; inside < end; ++inside) {
      if (text[inside] != '\n') text[inside] = ' ';
    }
  }
  return text;
}

Flags edited(Flags flags, const std::vector<ControllerEdit>& edits) {
  for (const ControllerEdit& edit : edits) flags.set(edit.flag, edit.value, edit.origin);
  return flags;
}

Controller parseFlags(std::string_view text, const std::string& origin,
                      const std::vector<ControllerEdit>& edits) {
  const Flags written(text, origin);
  if (written.has("rootnode") || (written.has("nchildsroot") && !written.has("nroot"))) {
    // Edits name the places that `describe` shows, which are those of the newer string.
    return parseFlags(toText(readMapleTree(written)), origin, edits);
  }
  if (written.has("nroot") || written.has("nchildroot"))
    return readAutomodeTree(edited(written, edits));
  return readStateMachine(edited(written, edits));
}

/// The third line of the file that `file:3` names, if it is such an address.
std::optional<std::string> readLine(const std::string& address) {
  const std::size_t colon = address.rfind(':');
  const std::string path = address.substr(0, colon);
  const std::optional<std::size_t> number = parseNumber<std::size_t>(address.substr(colon + 1));
  std::error_code ignored;
  if (!number || !std::filesystem::exists(path, ignored)) return std::nullopt;
  std::istringstream lines(readTextFile(path));
  std::size_t count = 0;
  for (std::string line; std::getline(lines, line);) {
    if (++count == *number) return line;
  }
  throw InputError("{}: expected a line from 1 to {}", address, count);
}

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
  const std::string plain = withoutComments(std::string(text));
  return looksLikeFlags(plain) || looksLikeTree(plain) || looksLikeGenome(plain);
}

Controller parseController(std::string_view text, const std::string& origin,
                           const std::vector<ControllerEdit>& edits) {
  const std::string plain = withoutComments(std::string(text));
  if (plain.find("/*") != std::string::npos)
    throw InputError("{}: a comment is never closed", origin);
  if (looksLikeFlags(plain)) return parseFlags(plain, origin, edits);
  if (looksLikeGenome(plain)) return readGenome(plain, origin, edited({"", origin}, edits));
  if (looksLikeTree(plain)) return readTree(plain, origin, edited({"", origin}, edits));
  Scanner(plain, origin).failExpecting(kFormats);
}

Controller loadController(const std::string& textOrPath, const std::vector<ControllerEdit>& edits) {
  std::error_code ignored;
  if (!looksLikeFlags(textOrPath) && std::filesystem::exists(textOrPath, ignored)) {
    return parseController(readTextFile(textOrPath), textOrPath, edits);
  }
  if (const std::optional<std::string> line = readLine(textOrPath))
    return parseController(*line, textOrPath, edits);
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
