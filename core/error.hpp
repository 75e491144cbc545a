#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace swarmsmith {

/// A mistake in what the user gave us. The message names its place, what was found and what is
/// allowed; the command line prints it and exits with status 2.
class InputError : public std::runtime_error {
 public:
  template <typename... Args>
  explicit InputError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace swarmsmith
