#include <fmt/core.h>

#include <filesystem>

#include "cli/drop_in.hpp"
#include "core/builtins.hpp"
#include "core/config.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "design/method.hpp"
#include "design/study/backlog.hpp"
#include "design/study/stored_designs.hpp"
#include "design/study/study.hpp"
#include "interop/external/external_engine.hpp"
#include "sim/engine.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith::cli {
namespace {

/// Its leading comments, and then all its settings.
std::string methodText(const Config& config, std::string_view text) {
  std::string comments;
  for (const std::string_view line : split(text, "\r\n")) {
    if (!line.starts_with('#')) break;
    comments += fmt::format("{}\n", line);
  }
  return comments + readMethod(config).listing;
}

/// Reads the file as the kind with which it shares most keys.
std::string checkedText(std::string text, const std::string& origin) {
  const Config config(text, origin);
  const auto shared = [&](const std::vector<std::string_view>& keys) {
    return std::ranges::count_if(keys,
                                 [&](auto key) { return config.root().find(key).has_value(); });
  };
  const auto mission = shared(missionKeys());
  const auto model = shared(noiseModelKeys());
  const auto method = shared(methodKeys());
  if (shared(studyKeys()) > std::max({mission, model, method})) {
    static_cast<void>(Backlog(readStudy(config), std::nullopt));
  } else if (shared(engineKeys()) > std::max({mission, model, method})) {
    engineNamed(origin);
  } else if (model >= std::max(mission, method)) {
    readNoiseModel(config);
  } else if (mission >= method) {
    readMission(config);
  } else {
    return methodText(config, text);
  }
  std::erase(text, '\r');
  return text;
}

std::string textOf(const std::string& name) {
  for (const Builtin& builtin : allBuiltins()) {
    if (builtin.name != name) continue;
    return builtin.kind == "method" ? methodText({builtin.text, name}, builtin.text)
                                    : std::string(builtin.text);
  }
  for (const EngineInfo& engine : allEngines()) {
    if (engine.name == name) return fmt::format("# {} It has no settings.\n", engine.summary);
  }
  if (const std::optional<StoredDesign> design = findStoredDesign(name))
    return describe(parseController(design->controllerText));
  std::error_code ignored;
  if (!std::filesystem::exists(name, ignored)) {
    throw InputError("{} is neither a file nor a built-in; {}", inQuotes(name),
                     suggest(name, namesOf(allBuiltins())));
  }
  std::string text = readTextFile(name);
  if (looksLikeController(text)) return describe(parseController(text, name));
  return checkedText(std::move(text), name);
}

/// A mission file, which ends with the noise as a comment.
std::string experimentText(const Experiment& experiment) {
  std::string text = experiment.missionText + "\n# Its noise, as a model:\n";
  for (const std::string_view line : split(experiment.modelText, "\n"))
    text += fmt::format("# {}\n", line);
  return text;
}

void show(const Arguments& arguments) {
  if (arguments.has("NAME") == arguments.has("--controller")) {
    throw InputError("show: give either a NAME or --controller; see --help");
  }
  if (isExperimentFile(arguments.find("NAME").value_or(""))) {
    fmt::print("{}", experimentText(readExperimentWith(arguments, arguments.text("NAME"))));
    return;
  }
  if (arguments.has("--mission"))
    throw InputError("--mission has no effect without an .argos file");
  fmt::print("{}", arguments.has("NAME")
                       ? textOf(arguments.text("NAME"))
                       : describe(findController(arguments.text("--controller"))));
}

}  // namespace

Command showCommand() {
  return {"show",
          "Print a built-in as TOML to copy and edit, or a controller in plain words.",
          "  swarmsmith show foraging > my-mission.toml\n"
          "  swarmsmith show --controller best.txt",
          {{"NAME", "", "A built-in, or a file to check and print", Presence::kOptional, ""},
           {"--controller", "TEXT", "A controller string, file or stored design",
            Presence::kOptional, ""},
           loopMissionOption()},
          show};
}

}  // namespace swarmsmith::cli
