#include "sim/fast/fast_engine.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <utility>

#include "sim/fast/bundling.hpp"
#include "sim/fast/kernels.hpp"

namespace swarmsmith {

std::string FastEngine::revision() const {
  // Raise it with any change to a score; the test that pins a hash of scores names it.
  const std::string revision = "1";
  const bool isReference = target_ == SimdTarget::kAvx2 || target_ == SimdTarget::kAvx512;
  return isReference ? revision : revision + '-' + std::string(nameOf(target_));
}

std::vector<Outcome> FastEngine::simulate(std::span<const Episode> episodes,
                                          const EpisodeCounter& onFinished) const {
  const auto threads = static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
  const std::vector<EpisodeIndices> bundles = planBundles(episodes, threads);
  std::vector<Outcome> outcomes(episodes.size());

  // Bundles are handed out in their planned order, which a parallel loop over them would not keep.
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t /*worker*/) {
    for (std::size_t index = next++; index < bundles.size(); index = next++) {
      std::vector<Episode> bundle;
      for (const std::size_t episode : bundles[index]) bundle.push_back(episodes[episode]);
      std::vector<Outcome> results = runBundle(target_, bundle, movers_);
      for (std::size_t member = 0; member < results.size(); ++member) {
        outcomes[bundles[index][member]] = std::move(results[member]);
      }
      if (onFinished) onFinished(results.size());
    }
  };
  if (threads == 1 || bundles.size() == 1) {
    work(0);
  } else {
    tbb::parallel_for(std::size_t{0}, std::min(threads, bundles.size()), work,
                      tbb::simple_partitioner());
  }
  return outcomes;
}

}  // namespace swarmsmith
