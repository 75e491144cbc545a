#include "design/study/selection.hpp"

#include <algorithm>
#include <numeric>

#include "design/design.hpp"
#include "design/study/plan.hpp"

namespace swarmsmith {

std::vector<Leader> findLeaders(const World& world, std::span<const Nominee> nominees,
                                std::size_t episodes, std::uint64_t seed,
                                const EpisodeCounter& onFinished) {
  const auto score = [&](const Nominee& nominee, const NoiseModel* model,
                         std::string_view purpose) {
    return Moments(assess({world.missions, model, world.engine}, nominee.controller, episodes,
                          seedFor(seed, purpose), onFinished));
  };
  std::vector<double> means;
  for (const Nominee& nominee : nominees)
    means.push_back(score(nominee, world.model, "choice").mean());
  std::vector<std::size_t> order(nominees.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t position) { return means[position]; });
  order.resize(std::min(order.size(), kLeaders));

  std::vector<Leader> leaders;
  for (const std::size_t position : order) {
    const Nominee& nominee = nominees[position];
    leaders.push_back({position, score(nominee, world.model, "report"),
                       score(nominee, nominee.designModel, "report")});
  }
  return leaders;
}

}  // namespace swarmsmith
