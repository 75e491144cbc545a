#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/episode.hpp"

namespace swarmsmith {

/// Told how many more episodes have finished, from any thread. May be empty.
using EpisodeCounter = std::function<void(std::size_t)>;

/// A simulator. An outcome depends on its episode alone: not on the batch, its order or the
/// threads. Engines use the threads of the caller's oneTBB arena.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  /// The outcomes, in the order of the episodes, which may differ in anything.
  [[nodiscard]] std::vector<Outcome> run(std::span<const Episode> episodes,
                                         const EpisodeCounter& onFinished) const;

  [[nodiscard]] std::vector<double> scores(std::span<const Episode> episodes,
                                           const EpisodeCounter& onFinished = {}) const;

  /// Changes whenever any episode's score does. A store takes one revision of an engine only.
  [[nodiscard]] virtual std::string revision() const = 0;

 private:
  /// Here no episode's model is a family.
  [[nodiscard]] virtual std::vector<Outcome> simulate(std::span<const Episode> episodes,
                                                      const EpisodeCounter& onFinished) const = 0;
};

struct EngineInfo {
  std::string_view name;
  std::string_view summary;
  std::unique_ptr<Engine> (*make)();
};

std::span<const EngineInfo> allEngines();

std::unique_ptr<Engine> makeEngine(std::string_view name);

}  // namespace swarmsmith
