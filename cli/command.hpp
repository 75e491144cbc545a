#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace swarmsmith::cli {

/// A `kSwitch` has no value, and `kSeveral` is one or more of a positional argument.
enum class Presence : std::uint8_t { kRequired, kOptional, kSwitch, kRepeated, kSeveral };

/// Ends a command that was interrupted, after it has given what it had.
class Incomplete : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Option {
  /// `--flag`, or a word in capitals for a positional argument.
  std::string name;
  /// What the help calls its value.
  std::string value;
  std::string help;
  Presence presence = Presence::kOptional;
  /// Empty if it has none.
  std::string fallback;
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
  [[nodiscard]] const std::string& text(const std::string& option) const {
    return all(option).at(0);
  }
  [[nodiscard]] std::optional<std::string> find(const std::string& option) const {
    return has(option) ? std::optional(text(option)) : std::nullopt;
  }
  [[nodiscard]] std::uint64_t whole(const std::string& option, std::uint64_t low,
                                    std::uint64_t high) const;
  /// The position of the value among `names`.
  [[nodiscard]] std::size_t choice(const std::string& option,
                                   std::span<const std::string_view> names) const;

  /// As it was typed, quoted for a shell.
  std::string commandLine;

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
};

Command runCommand();
Command designCommand();
Command studyCommand();
Command sweepCommand();
Command bestCommand();
Command statsCommand();
Command reportCommand();
Command viewCommand();
Command generateCommand();
Command listCommand();
Command showCommand();

}  // namespace swarmsmith::cli
