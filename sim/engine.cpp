#include "sim/engine.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "sim/box2d/box2d_engine.hpp"

namespace swarmsmith {

std::vector<Outcome> Engine::run(std::span<const Episode> episodes,
                                 const EpisodeCounter& onFinished) const {
  const auto hasFamily = [](const Episode& episode) { return !episode.model->ranges.empty(); };
  if (std::ranges::none_of(episodes, hasFamily)) return simulate(episodes, onFinished);
  // Rivals on one seed share one drawn model, which lets an engine run them together.
  std::map<std::pair<const NoiseModel*, std::uint64_t>, NoiseModel> members;
  std::vector<Episode> drawn(episodes.begin(), episodes.end());
  for (Episode& episode : drawn) {
    if (!hasFamily(episode)) continue;
    episode.model =
        &members.try_emplace({episode.model, episode.seed}, episode.model->member(episode.seed))
             .first->second;
  }
  return simulate(drawn, onFinished);
}

std::vector<double> Engine::scores(std::span<const Episode> episodes,
                                   const EpisodeCounter& onFinished) const {
  std::vector<double> scores;
  scores.reserve(episodes.size());
  for (const Outcome& outcome : run(episodes, onFinished)) scores.push_back(outcome.score);
  return scores;
}

std::span<const EngineInfo> allEngines() {
  static constexpr std::array kEngines{
      EngineInfo{"fast", "The vector simulator, with scores that agree with ARGoS.",
                 []() -> std::unique_ptr<Engine> { return std::make_unique<FastEngine>(); }},
      EngineInfo{"box2d", "The same sensors and controllers, on rigid bodies in Box2D.",
                 []() -> std::unique_ptr<Engine> { return std::make_unique<Box2dEngine>(); }},
  };
  return kEngines;
}

std::unique_ptr<Engine> makeEngine(std::string_view name) {
  for (const EngineInfo& engine : allEngines()) {
    if (engine.name == name) return engine.make();
  }
  throw InputError("unknown engine {}; {}", inQuotes(name), suggest(name, namesOf(allEngines())));
}

}  // namespace swarmsmith
