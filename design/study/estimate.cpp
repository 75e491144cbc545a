#include "design/study/estimate.hpp"

#include <tbb/task_arena.h>

#include <algorithm>

#include "design/episode_evaluator.hpp"

namespace swarmsmith {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr std::size_t kSampledTasks = 40;
constexpr Seconds kTimePerWorld(0.03);
constexpr std::int64_t kFullBatch = 16;

/// The time of an episode in the last of some batches, which grow to `batchSize`.
Seconds timeEpisode(const World& world, std::int64_t batchSize,
                    const std::function<Controller()>& nextController) {
  Seconds spent{};
  Seconds latest{};
  for (std::int64_t size = 1; spent < kTimePerWorld; size = std::min(4 * size, batchSize)) {
    std::vector<Controller> controllers(static_cast<std::size_t>(size));
    std::ranges::generate(controllers, nextController);
    std::vector<Episode> episodes;
    episodes.reserve(controllers.size());
    for (const Controller& controller : controllers)
      episodes.push_back({world.missions.data(), world.model, {&controller, 1}, episodes.size()});
    const auto start = std::chrono::steady_clock::now();
    static_cast<void>(world.engine->scores(episodes));
    const Seconds time = std::chrono::steady_clock::now() - start;
    spent += time;
    latest = time / size;
  }
  return latest;
}

Seconds timeTask(const Task& task, const Backlog& backlog, Random& random) {
  const auto nextController = [&] {
    if (!task.recipe) return parseController(task.controllerText);
    const Architecture& architecture = *task.recipe->method->thing.architecture;
    return architecture.decode(architecture.parameterSpace().sample(random));
  };
  const auto timeIn = [&](const auto& mission, const auto& model, const auto& engine,
                          std::int64_t episodes, std::int64_t batchSize) {
    if (episodes == 0) return Seconds();
    return episodes * timeEpisode({{&mission->thing, 1}, &model->thing, engine->thing.get()},
                                  std::min(batchSize, kFullBatch), nextController);
  };
  const Workload left = backlog.leftOf(task);
  const auto& [mission, model, engine, seeds, episodes] = random.pick(task.assessments);
  Seconds time = timeIn(mission, model, engine, left.assessmentEpisodes, episodes);
  if (const std::optional<Recipe>& recipe = task.recipe) {
    time += timeIn(random.pick(recipe->missions), recipe->model, recipe->engine,
                   left.designEpisodes, kFullBatch);
  }
  return time;
}

}  // namespace

Seconds estimateTime(const Plan& plan, const Backlog& backlog) {
  std::vector<std::size_t> sample = backlog.tasks();
  Random random(1);
  random.shuffle(std::span(sample));
  sample.resize(std::min(sample.size(), kSampledTasks));
  Seconds time{};
  std::int64_t episodes = 0;
  tbb::task_arena(1).execute([&] {
    for (const std::size_t index : sample) {
      const Task task = plan.task(index);
      time += timeTask(task, backlog, random);
      episodes += backlog.leftOf(task).episodes();
    }
  });
  return episodes == 0 ? time : time / episodes * backlog.left().episodes();
}

}  // namespace swarmsmith
