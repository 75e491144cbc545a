#include <fmt/core.h>

#include <filesystem>

#include "cli/command.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "sim/generator/mg1.hpp"

namespace swarmsmith::cli {
namespace {

void generateMissions(const Arguments& arguments) {
  const std::uint64_t count = arguments.whole("--count", 1, limits::kGeneratedMissions);
  const std::uint64_t seed = arguments.whole("--seed", 0, INT64_MAX);
  const std::filesystem::path folder = arguments.text("--out");
  std::optional<mg1::MissionClass> fixedClass;
  if (arguments.has("--class")) {
    fixedClass = static_cast<mg1::MissionClass>(arguments.choice("--class", mg1::kClassNames));
  }
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error)
    throw InputError("--out: cannot make the folder {}: {}", inQuotes(folder.string()),
                     error.message());

  // All are checked before any is written.
  for (const bool writes : {false, true}) {
    for (std::uint64_t index = 0; index < count; ++index) {
      const auto [name, text] = mg1::generate(seed, index, fixedClass);
      const std::filesystem::path path = folder / (name + ".toml");
      checkNothingLost(path, text);
      if (writes) writeTextFile(path, text);
      if (writes) fmt::print("{}\n", path.string());
    }
  }
}

}  // namespace

Command generateCommand() {
  return {"generate",
          "Write random missions from the generator MG1, and print their paths.",
          "  swarmsmith generate --count 30 --seed 1 --out missions\n"
          "  swarmsmith run missions/mg1-1-0000-*.toml --model design-mg1 --controller best.txt",
          {{"--count", "N", "Mission i, from 0, depends only on the seed and i",
            Presence::kRequired, ""},
           {"--seed", "N", "The same seed gives the same missions", Presence::kOptional, "1"},
           {"--class", "NAME", "foraging, homing or aggregation [drawn for each]",
            Presence::kOptional, ""},
           {"--out", "DIR", "The folder, which is made if need be", Presence::kRequired, ""}},
          generateMissions};
}

}  // namespace swarmsmith::cli
