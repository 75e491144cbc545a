#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/episode.hpp"

namespace swarmsmith {

/// A traced episode in one world.
struct Take {
  std::string title;
  Outcome outcome;
};

/// What a trace's `module` stands for, as a position among a few names.
class ModuleNames {
 public:
  explicit ModuleNames(const Controller& controller);

  [[nodiscard]] const std::vector<std::string>& all() const { return names_; }
  [[nodiscard]] std::size_t positionOf(int module) const {
    return module < 0 ? names_.size() - 1 : positions_.at(static_cast<std::size_t>(module));
  }

 private:
  /// The last is for when none runs.
  std::vector<std::string> names_;
  std::vector<std::size_t> positions_;
};

/// Empty if the mission is small enough to be traced.
std::string findTraceProblem(const Mission& mission);

/// A page that plays the takes side by side.
std::string playbackPage(const Mission& mission, const Controller& controller, std::uint64_t seed,
                         std::span<const Take> takes);

}  // namespace swarmsmith
