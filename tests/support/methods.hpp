#pragma once

#include <functional>
#include <utility>

#include "core/config.hpp"
#include "design/design.hpp"
#include "tests/support/worlds.hpp"

namespace swarmsmith::test {

inline Method changedMethod(const std::string& name, const Edits& changes) {
  Config config = Config::load("method", name);
  for (const auto& [key, value] : changes) config.set(key, value, "change");
  return readMethod(config);
}

/// Scores episodes by a function, so that a test can afford many and knows the optimum.
class FunctionEngine final : public Engine {
 public:
  explicit FunctionEngine(std::function<double(const Episode&)> scoreOf)
      : scoreOf_(std::move(scoreOf)) {}

  [[nodiscard]] std::string revision() const override { return "test"; }

 private:
  [[nodiscard]] std::vector<Outcome> simulate(std::span<const Episode> episodes,
                                              const EpisodeCounter& onFinished) const override {
    std::vector<Outcome> outcomes;
    for (const Episode& episode : episodes) outcomes.push_back({scoreOf_(episode), {}});
    if (onFinished) onFinished(episodes.size());
    return outcomes;
  }

  std::function<double(const Episode&)> scoreOf_;
};

}  // namespace swarmsmith::test
