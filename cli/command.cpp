#include "cli/command.hpp"

#include <algorithm>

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

std::size_t Arguments::choice(const std::string& option,
                              std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, text(option));
  if (found == names.end()) {
    throw InputError("{}: found {}; {}", option, inQuotes(text(option)),
                     suggest(text(option), names));
  }
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace swarmsmith::cli
