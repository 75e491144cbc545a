#include <fmt/format.h>

#include <array>
#include <chrono>

#include "cli/drop_in.hpp"
#include "controllers/network/program.hpp"
#include "core/error.hpp"
#include "core/notes.hpp"
#include "core/text.hpp"

namespace swarmsmith::cli {
namespace {

Controller readController(const Arguments& arguments, const DropIn& world,
                          const Experiment& experiment) {
  const std::array options{"--fsm-config", "--bt-config", "--genome"};
  const auto given =
      std::ranges::count_if(options, [&](const char* option) { return arguments.has(option); });
  const bool hasWords = arguments.has("--fsm-config") || arguments.has("--bt-config");
  if (given > 1) throw InputError("give only one of --fsm-config, --bt-config and -g");
  if (!arguments.rest.empty() && (!hasWords || !arguments.rest.front().starts_with("--")))
    throw InputError(
        "automode: unexpected argument {}; a controller's flags follow --fsm-config or --bt-config",
        inQuotes(arguments.rest.front()));
  if (arguments.has("--genome")) return world.load(arguments.text("--genome"));
  if (hasWords) {
    Controller controller = world.parse(fmt::format("{}", fmt::join(arguments.rest, " ")));
    if (std::holds_alternative<StateMachine>(controller) != arguments.has("--fsm-config"))
      throw InputError("a state machine follows --fsm-config, and a tree --bt-config");
    return controller;
  }
  if (!experiment.controller)
    throw InputError("the file names no controller; give --fsm-config, --bt-config or -g");
  const std::string& own = *experiment.controller;
  return looksLikeController(own) ? world.parse(own, "the file's own controller") : world.load(own);
}

/// Upstream would fail, or run something else.
void noteMismatch(const Controller& controller, const std::string& label, const std::string& path) {
  bool fits =
      label == (std::holds_alternative<StateMachine>(controller) ? "automode_controller"
                                                                 : "automode_controller_bt");
  if (const auto* network = std::get_if<Network>(&controller)) {
    const bool hasRings = NetworkProgram(*network).inputCount == kRingInputs;
    fits = label.find("nn_") != std::string::npos &&
           label.find(hasRings ? "1dot2" : "1dot1") == std::string::npos;
  }
  if (!fits && !label.starts_with("swarmsmith"))
    note(fmt::format("{}: upstream's <{}> could not run this controller, which runs here as it is",
                     path, label));
}

std::uint64_t readSeed(const Arguments& arguments) {
  if (const std::uint64_t seed = arguments.whole("--seed", 0, INT64_MAX); seed != 0) return seed;
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  const std::uint64_t seed = 1 + scramble(static_cast<std::uint64_t>(now)) % INT32_MAX;
  note(fmt::format("as upstream does without --seed, this takes one from the clock: {}", seed));
  return seed;
}

void runAsUpstream(const Arguments& arguments) {
  const std::string& path = arguments.text("--config-file");
  const DropIn world(arguments, path);
  const Experiment experiment = world.experiment().value_or(Experiment());
  const Controller controller = readController(arguments, world, experiment);
  noteMismatch(controller, experiment.controllerLabel, path);
  if (arguments.has("--history"))
    note("-t writes no history here; `run --trajectory` saves each robot's module in every tick");
  const double score = world.score(controller, readSeed(arguments));
  if (arguments.has("--readable-fsm")) fmt::print("{}", describe(controller));
  fmt::print("Score {:g}\n", experiment.printsCost ? 0 - score : score);
}

}  // namespace

Command automodeCommand() {
  return {
      "automode",
      "Stand in for automode_main, its tree program and NEAT-launch.",
      "  swarmsmith automode -c foraging.argos --seed 7 --fsm-config --nstates 1 --s0 0 --rwm0 5\n"
      "  swarmsmith automode -c mine.argos --mission mine.toml -s 7 -g gen_champ_0",
      withDropInOptions(
          {{"--config-file", "FILE", "The .argos file", Presence::kRequired, "", "-c"},
           {"--seed", "N", "0 takes one from the clock", Presence::kOptional, "0", "-s"},
           {"--fsm-config", "", "A state machine's flags follow [the file's controller]",
            Presence::kSwitch, ""},
           {"--bt-config", "", "A tree's flags follow", Presence::kSwitch, ""},
           {"--genome", "FILE", "A network", Presence::kOptional, "", "-g"},
           {"--readable-fsm", "", "Also print the controller in plain words", Presence::kSwitch, "",
            "-r"},
           {"--history", "", "Accepted; it writes nothing", Presence::kSwitch, "", "-t"},
           {"--log-file", "FILE", "Accepted; there is no log", Presence::kOptional, "", "-l"},
           {"--logerr-file", "FILE", "Likewise", Presence::kOptional, "", "-e"},
           {"--no-color", "", "Accepted; there is none", Presence::kSwitch, "", "-n"}}),
      runAsUpstream,
      true};
}

}  // namespace swarmsmith::cli
