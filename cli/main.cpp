#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "cli/command.hpp"
#include "core/error.hpp"
#include "core/interruption.hpp"
#include "core/notes.hpp"
#include "core/text.hpp"
#include "core/version.hpp"

namespace swarmsmith::cli {
namespace {

constexpr int kBadInputStatus = 2;
/// As shells report a program that Ctrl-C ended.
constexpr int kInterruptedStatus = 130;

void declare(CLI::App& app, const Command& command, Arguments& arguments) {
  CLI::App& parser = *app.add_subcommand(command.name, command.summary);
  parser.footer("Examples:\n" + command.examples);
  parser.allow_extras();
  for (const Option& option : command.options) {
    std::vector<std::string>& values = arguments.valuesOf(option.name);
    if (!option.fallback.empty()) values = {option.fallback};
    const auto store = [&](const CLI::results_t& results) {
      arguments.given.insert(option.name);
      values = results;
      return true;
    };
    const std::string names =
        option.shortName.empty() ? option.name : option.shortName + ',' + option.name;
    if (option.presence == Presence::kSwitch) {
      parser.add_flag_callback(names, [store] { store({"true"}); }, option.help);
      continue;
    }
    const std::string note = option.fallback.empty() ? "" : fmt::format(" [{}]", option.fallback);
    CLI::Option* declared = parser.add_option(names, store, option.help + note);
    if (option.presence == Presence::kSeveral) declared->expected(1, -1)->allow_extra_args();
    declared->type_name(option.value)
        ->required(option.presence == Presence::kRequired || option.presence == Presence::kSeveral)
        ->multi_option_policy(option.presence >= Presence::kRepeated
                                  ? CLI::MultiOptionPolicy::TakeAll
                                  : CLI::MultiOptionPolicy::Throw);
  }
}

bool isControllerFlag(std::string_view word) {
  return word.starts_with("--nstates") || word.starts_with("--s0") || word.starts_with("--nroot") ||
         word.starts_with("--nchild");
}

/// Called before CLI11 reports anything else, since a misspelt option is also a missing one.
void refuseExtras(const CLI::App& app, const std::vector<Command>& commands) {
  if (app.remaining_size() > 0) {
    const std::string extra = app.remaining().front();
    throw InputError("unknown command {}; {}", inQuotes(extra), suggest(extra, namesOf(commands)));
  }
  for (const Command& command : commands) {
    const CLI::App& parser = *app.get_subcommand(command.name);
    if (parser.remaining_size() == 0 || command.takesRest) continue;
    const std::string extra = parser.remaining().front();
    if (std::ranges::any_of(parser.remaining(), isControllerFlag)) {
      throw InputError("{}: a controller string goes in quotes, after --controller", command.name);
    }
    throw InputError("{}: unexpected argument {}; {}", command.name, inQuotes(extra),
                     suggest(extra, namesOf(command.options)));
  }
}

std::string commandLineOf(const std::vector<std::string_view>& words) {
  const auto isPlain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-+=.,:/@%").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  std::string line = "swarmsmith";
  for (const std::string_view word : words) {
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    line += ' ' + (!word.empty() && std::ranges::all_of(word, isPlain) ? std::string(word)
                                                                       : quoted + '\'');
  }
  return line;
}

void dispatch(std::vector<std::string_view> words) {
  // irace can only name a program, which it calls with a candidate's number first.
  if (words.size() > 4 && parseNumber<std::uint64_t>(words.front()))
    words.insert(words.begin(), "target-runner");
  const std::vector<Command> commands{
      runCommand(),   designCommand(),   studyCommand(),        sweepCommand(),  bestCommand(),
      statsCommand(), reportCommand(),   viewCommand(),         exportCommand(), importCommand(),
      scoreCommand(), automodeCommand(), targetRunnerCommand(), argosCommand(),  generateCommand(),
      listCommand(),  showCommand()};
  CLI::App app("Simulates swarms of e-puck robots, and designs their control software.",
               "swarmsmith");
  app.set_version_flag("--version", fmt::format("swarmsmith {}", kVersion));
  app.footer("Example:\n  swarmsmith design foraging --method chocolate --budget 100000");
  app.require_subcommand(0, 1);
  app.allow_extras();
  std::map<std::string, Arguments> arguments;
  for (const Command& command : commands) declare(app, command, arguments[command.name]);

  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Success& helpOrVersion) {
    app.exit(helpOrVersion);
    return;
  } catch (const CLI::ParseError& error) {
    refuseExtras(app, commands);
    throw InputError("{}; see --help", error.what());
  }
  refuseExtras(app, commands);
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) {
      arguments[command.name].commandLine = commandLineOf(words);
      arguments[command.name].rest = app.get_subcommand(command.name)->remaining();
      command.run(arguments[command.name]);
      return;
    }
  }
  throw InputError("a command is required\n\n{}", app.help());
}

}  // namespace
}  // namespace swarmsmith::cli

int main(int argc, char** argv) {
  // A limit on file size is then an error with a message, like a full disk.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    swarmsmith::sendNotesTo(
        [](const std::string& text) { fmt::print(stderr, "Note: {}.\n", text); });
    swarmsmith::cli::dispatch({argv + 1, argv + argc});
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cerr << "swarmsmith: " << error.what() << '\n';
    if (dynamic_cast<const swarmsmith::Interruption*>(&error) != nullptr)
      return swarmsmith::cli::kInterruptedStatus;
    const bool isBadInput = dynamic_cast<const swarmsmith::InputError*>(&error) != nullptr;
    return isBadInput ? swarmsmith::cli::kBadInputStatus : EXIT_FAILURE;
  }
}
