#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "design/optimiser.hpp"

namespace swarmsmith {

class Config;

/// A design method: what to search, and how.
struct Method {
  std::string name;
  std::unique_ptr<Architecture> architecture;
  std::unique_ptr<Optimiser> optimiser;
};

/// The keys that a method file can have, over all architectures and optimisers.
std::vector<std::string_view> methodKeys();

Method readMethod(const Config& config);

/// A built-in's name, or a file.
Method loadMethod(const std::string& nameOrPath);

}  // namespace swarmsmith
