#include "cli/command.hpp"

#include <algorithm>
#include <filesystem>

#include "core/error.hpp"
#include "core/range.hpp"
#include "core/text.hpp"

namespace swarmsmith::cli {

std::uint64_t Arguments::whole(const std::string& option, std::uint64_t low,
                               std::uint64_t high) const {
  std::optional<std::uint64_t> value = parseNumber<std::uint64_t>(text(option));
  // R prints 100000 as 1e+05.
  const std::optional<double> real = parseNumber<double>(text(option));
  if (!value && real && Range::integer(0, 1e15).contains(*real)) {
    value = static_cast<std::uint64_t>(*real);
  }
  if (!value || *value < low || *value > high) {
    throw InputError("{}: found {}, expected a whole number from {} to {}", option,
                     inQuotes(text(option)), low, high);
  }
  return *value;
}

double Arguments::number(const std::string& option, const Range& allowed) const {
  const std::optional<double> value = parseNumber<double>(text(option));
  if (!value || !allowed.contains(*value))
    throw InputError("{}: found {}, expected {}", option, inQuotes(text(option)),
                     allowed.describe());
  return *value;
}

std::size_t Arguments::choice(const std::string& option,
                              std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, text(option));
  if (found == names.end()) {
    throw InputError("{}: found {}; {}", option, inQuotes(text(option)),
                     suggest(text(option), names));
  }
  return static_cast<std::size_t>(found - names.begin());
}

void checkDistinctFiles(const Arguments& arguments, const std::vector<std::string>& options) {
  std::map<std::filesystem::path, std::string> optionOf;
  for (const std::string& option : options) {
    if (!arguments.has(option)) continue;
    // A controller string is too long to be a path.
    std::error_code isNoPath;
    const auto path = std::filesystem::weakly_canonical(
        std::filesystem::absolute(arguments.text(option)), isNoPath);
    if (!isNoPath && !optionOf.emplace(path, option).second)
      throw InputError("{} and {} name the same file", optionOf.at(path), option);
  }
}

}  // namespace swarmsmith::cli
