#include "design/design.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"

namespace swarmsmith {
namespace {

std::optional<Controller> adoptStart(const Method& method, const std::optional<Controller>& start) {
  if (!start) return std::nullopt;
  if (!method.stages.front().optimiser->takesStart()) {
    throw InputError(
        "{} cannot start from a controller, because {} searches genomes that only stand for one",
        method.name, method.stages.front().name);
  }
  Controller adopted = method.architecture->adopt(*start);
  if (const std::string problem = method.architecture->findProblem(adopted); !problem.empty()) {
    throw InputError(
        "the start is not among the controllers that {0} searches: {1}; see `show {0}`",
        method.name, problem);
  }
  return adopted;
}

}  // namespace

void checkRequest(const Method& method, const DesignRequest& request) {
  if (const std::string problem = method.findBudgetProblem(request.budget); !problem.empty())
    throw InputError("{}", problem);
  adoptStart(method, request.start);
}

Design designController(const World& world, const Method& method, const DesignRequest& request) {
  checkRequest(method, request);
  std::optional<Controller> best = adoptStart(method, request.start);
  const auto start = std::chrono::steady_clock::now();
  EpisodeEvaluator evaluator(world, request.budget, request.seed, request.supervision);
  Random random(request.seed);
  bool isComplete = true;
  try {
    double share = 0;
    for (const Stage& stage : method.stages) {
      if (best) evaluator.noteBest(*best);
      share += stage.share;
      evaluator.beginStage(std::llround(share * static_cast<double>(request.budget)));
      best = stage.optimiser->optimise({*method.architecture, evaluator, random, best});
    }
    if (best) evaluator.noteBest(*best);
  } catch (const Interruption&) {
    isComplete = false;
  }
  return {evaluator.history(), isComplete, evaluator.used(),
          std::chrono::steady_clock::now() - start, evaluator.simulationTime()};
}

std::vector<double> assess(const World& world, const Controller& controller, std::size_t episodes,
                           std::uint64_t seed, const EpisodeCounter& onFinished) {
  constexpr std::size_t kLargestBatch = 1 << 16;
  std::vector<double> scores;
  while (scores.size() < episodes) {
    std::vector<Episode> batch;
    for (std::size_t episode = scores.size(); episode < episodes && batch.size() < kLargestBatch;
         ++episode) {
      batch.push_back({&world.missions[world.missionOf(seed, episode)],
                       world.model,
                       {&controller, 1},
                       assessmentSeed(seed, episode)});
    }
    std::ranges::copy(world.engine->scores(batch, onFinished), std::back_inserter(scores));
  }
  return scores;
}

}  // namespace swarmsmith
