#include "controllers/flags.hpp"

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace swarmsmith {

Flags::Flags(std::string_view text, std::string origin) : origin_(std::move(origin)) {
  const std::vector<std::string_view> words = split(text, kWhiteSpace);
  // Strings are often copied from one of AutoMoDe's command lines, with the flag that leads them.
  const bool isLed = !words.empty() && (words[0] == "--fsm-config" || words[0] == "--bt-config");
  std::size_t next = isLed ? 1 : 0;
  for (; next < words.size(); next += 2) {
    const std::string_view word = words[next];
    if (!word.starts_with("--")) {
      throw InputError("{}: found {}, expected a flag such as --nstates", origin_, inQuotes(word));
    }
    if (next + 1 == words.size() || words[next + 1].starts_with("--")) {
      throw InputError("{}: {} has no value", origin_, inQuotes(word));
    }
    if (!values_.emplace(word.substr(2), Value{std::string(words[next + 1]), ""}).second) {
      throw InputError(
          "{}: {} appears twice{}", origin_, inQuotes(word),
          word == words.front() ? "; give one controller, or pick a line as FILE:1" : "");
    }
  }
}

void Flags::set(std::string_view flag, std::string_view value, std::string origin) {
  values_.insert_or_assign(std::string(flag), Value{std::string(value), std::move(origin)});
}

double Flags::take(const std::string& flag, const Range& allowed, std::string_view meaning) {
  if (const std::optional<double> value = takeIfGiven(flag, allowed, meaning)) return *value;
  throw InputError("{}: --{} ({}) is missing; expected {}", origin_, flag, meaning,
                   allowed.describe());
}

std::optional<double> Flags::takeIfGiven(const std::string& flag, const Range& allowed,
                                         std::string_view meaning) {
  known_.push_back(flag);
  const auto found = values_.find(flag);
  if (found == values_.end()) return std::nullopt;
  Value& value = found->second;
  value.isTaken = true;
  const std::optional<double> number = parseNumber<double>(value.text);
  if (!number || !allowed.contains(*number)) {
    fail(flag, fmt::format("found {}, expected {} ({})", inQuotes(value.text), allowed.describe(),
                           meaning));
  }
  return *number + 0.0;  // Turns -0 into 0.
}

void Flags::refuseUntaken() const {
  const std::vector<std::string_view> known(known_.begin(), known_.end());
  for (const auto& [flag, value] : values_) {
    if (!value.isTaken) {
      fail(flag, "unknown flag, or one that this controller does not use; " + suggest(flag, known));
    }
  }
}

void Flags::fail(const std::string& flag, std::string_view problem) const {
  const std::string& origin = values_.at(flag).origin;
  throw InputError("{}: {}: {}", origin.empty() ? origin_ : origin, inQuotes("--" + flag), problem);
}

}  // namespace swarmsmith
