#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/range.hpp"

namespace swarmsmith::cli {

/// A `kSwitch` has no value, and `kSeveral` is one or more of a positional argument.
enum class Presence : std::uint8_t { kRequired, kOptional, kSwitch, kRepeated, kSeveral };

struct Option {
  /// `--flag`, or a word in capitals for a positional argument.
  std::string name;
  /// What the help calls its value.
  std::string value;
  std::string help;
  Presence presence = Presence::kOptional;
  /// Empty if it has none.
  std::string fallback;
  /// Such as `-c`.
  std::string shortName{};
};

/// What was typed for each option, or else its fallback. Values stay text until a command asks,
/// because CLI11 reads 010 as 8 and wraps -1.
class Arguments {
 public:
  std::vector<std::string>& valuesOf(const std::string& option) { return values_[option]; }

  [[nodiscard]] const std::vector<std::string>& all(const std::string& option) const {
    return values_.at(option);
  }
  [[nodiscard]] bool has(const std::string& option) const { return !all(option).empty(); }
  /// Whether it was typed. False also of one that the command lacks.
  [[nodiscard]] bool isGiven(const std::string& option) const { return given.contains(option); }
  [[nodiscard]] const std::string& text(const std::string& option) const {
    return all(option).at(0);
  }
  [[nodiscard]] std::optional<std::string> find(const std::string& option) const {
    return has(option) ? std::optional(text(option)) : std::nullopt;
  }
  [[nodiscard]] std::uint64_t whole(const std::string& option, std::uint64_t low,
                                    std::uint64_t high) const;
  [[nodiscard]] double number(const std::string& option, const Range& allowed) const;
  /// The position of the value among `names`.
  [[nodiscard]] std::size_t choice(const std::string& option,
                                   std::span<const std::string_view> names) const;

  /// As it was typed, quoted for a shell.
  std::string commandLine;
  std::set<std::string> given;
  /// The words that are no option of the command, if it takes any.
  std::vector<std::string> rest;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

/// Refuses two of these options that name one file.
void checkDistinctFiles(const Arguments& arguments, const std::vector<std::string>& options);

struct Command {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<Option> options;
  void (*run)(const Arguments&);
  /// Whether a controller's flags may stand unquoted among its own.
  bool takesRest = false;
};

Command runCommand();
Command designCommand();
Command studyCommand();
Command sweepCommand();
Command bestCommand();
Command statsCommand();
Command reportCommand();
Command viewCommand();
Command exportCommand();
Command importCommand();
Command scoreCommand();
Command automodeCommand();
Command targetRunnerCommand();
Command argosCommand();
Command generateCommand();
Command listCommand();
Command showCommand();

}  // namespace swarmsmith::cli
