#include <fmt/core.h>

#include <array>

#include "cli/command.hpp"
#include "core/builtins.hpp"
#include "sim/engine.hpp"

namespace swarmsmith::cli {
namespace {

void list(const Arguments& arguments) {
  constexpr std::array<std::string_view, 5> kKinds{"missions", "models", "methods", "grammars",
                                                   "engines"};
  const auto print = [](std::string_view name, std::string_view summary) {
    fmt::print("{:<20} {}\n", name, summary);
  };
  const std::string_view kind = kKinds.at(arguments.choice("KIND", kKinds));
  if (kind == "engines") {
    for (const EngineInfo& engine : allEngines()) print(engine.name, engine.summary);
  }
  for (const Builtin& builtin : builtinsOf(kind.substr(0, kind.size() - 1)))
    print(builtin.name, builtin.summary());
}

}  // namespace

Command listCommand() {
  return {"list",
          "List what is built in.",
          "  swarmsmith list missions",
          {{"KIND", "", "missions, models, methods, grammars or engines", Presence::kRequired, ""}},
          list};
}

}  // namespace swarmsmith::cli
