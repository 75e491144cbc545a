#include "design/design.hpp"

#include "core/error.hpp"

namespace swarmsmith {

Design designController(const World& world, const Method& method, std::int64_t budget,
                        std::uint64_t seed, const EpisodeCounter& onFinished) {
  const std::int64_t least = method.optimiser->leastBudget(*method.architecture);
  if (budget < least) {
    throw InputError("a budget of {} is too small: {} needs at least {} episodes", budget,
                     method.name, least);
  }
  const auto start = std::chrono::steady_clock::now();
  EpisodeEvaluator evaluator(world, budget, seed, onFinished);
  Random random(seed);
  Controller controller = method.optimiser->optimise(*method.architecture, evaluator, random);
  return {std::move(controller), evaluator.used(), std::chrono::steady_clock::now() - start,
          evaluator.simulationTime()};
}

std::vector<double> assess(const World& world, const Controller& controller, std::size_t episodes,
                           std::uint64_t seed) {
  std::vector<Episode> batch;
  batch.reserve(episodes);
  for (std::size_t episode = 0; episode < episodes; ++episode) {
    batch.push_back({world.mission, world.model, {&controller, 1}, assessmentSeed(seed, episode)});
  }
  return world.engine->scores(batch);
}

}  // namespace swarmsmith
