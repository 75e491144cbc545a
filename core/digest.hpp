#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "core/random.hpp"

namespace swarmsmith {

/// A hash that is the same on every machine. Stores hold ids and seeds made with it, so it must
/// never change.
constexpr std::uint64_t digestOf(std::string_view text) {
  std::uint64_t digest = text.size();
  for (; !text.empty(); text.remove_prefix(std::min(text.size(), sizeof digest))) {
    std::uint64_t word = 0;
    for (const char letter : text.substr(0, sizeof word))
      word = word << 8U | static_cast<unsigned char>(letter);
    digest = branchSeed(digest, word);
  }
  return digest;
}

}  // namespace swarmsmith
