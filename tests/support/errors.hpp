#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>

#include "core/error.hpp"

namespace swarmsmith::test {

inline void checkMentions(const std::string& text, std::string_view expected) {
  CHECK_MESSAGE(text.find(expected) != std::string::npos, text, "\nlacks: ", std::string(expected));
}

/// The message of the `InputError` that `action` must throw.
template <typename Action>
std::string refusalOf(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace swarmsmith::test
