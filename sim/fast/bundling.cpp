#include "sim/fast/bundling.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "sim/fast/reach.hpp"

namespace swarmsmith {
namespace {

/// Enough to spread the cost of each phase's loops. More gains nothing.
constexpr std::size_t kRobotsPerBundle = 320;
constexpr std::size_t kWidestVector = 16;

std::size_t architectureOf(const Episode& episode) {
  const std::size_t count = episode.controllers.size();
  if (count != 1 && std::cmp_not_equal(count, episode.mission->robots)) {
    throw std::invalid_argument("an episode needs one controller, or one for each robot");
  }
  const std::size_t architecture = episode.controllers.front().index();
  for (const Controller& controller : episode.controllers) {
    if (controller.index() != architecture) {
      throw std::invalid_argument("an episode's controllers must share their architecture");
    }
  }
  return architecture;
}

std::vector<EpisodeIndices> groupAlike(std::span<const Episode> episodes) {
  using Key = std::tuple<const Mission*, const NoiseModel*, std::size_t, bool>;
  std::map<Key, std::size_t> groupOf;
  std::vector<EpisodeIndices> groups;
  std::vector<Senses> senses;
  const Controller* previous = nullptr;
  for (const Episode& episode : episodes) {
    const Key key{episode.mission, episode.model, architectureOf(episode), episode.wantsTrace};
    const auto [entry, isNew] = groupOf.try_emplace(key, groups.size());
    if (isNew) groups.emplace_back();
    groups[entry->second].push_back(senses.size());
    const Controller* controller = episode.controllers.data();
    senses.push_back(std::exchange(previous, controller) == controller ? senses.back()
                                                                       : sensesOf(*controller));
  }
  // A vector pays for every sense that any of its lanes uses. The costlier senses have the higher
  // bits, so this also orders episodes by cost.
  for (EpisodeIndices& group : groups) {
    std::ranges::stable_sort(group, std::greater{},
                             [&](std::size_t index) { return senses[index]; });
  }
  return groups;
}

/// `share` episodes if that is a sensible number for one bundle.
std::size_t bundleSize(const Mission& mission, std::size_t share) {
  if (!comparesAllPairs(mission)) return 1;
  const auto robots = static_cast<std::size_t>(mission.robots);
  const std::size_t most =
      std::clamp<std::size_t>(kRobotsPerBundle / robots, 1, kMostBundledEpisodes);
  const std::size_t size = std::min(most, share);
  const std::size_t fillsVectors = kWidestVector / std::gcd(robots, kWidestVector);
  return size > fillsVectors ? size - size % fillsVectors : size;
}

}  // namespace

std::vector<EpisodeIndices> planBundles(std::span<const Episode> episodes, std::size_t threads) {
  std::vector<EpisodeIndices> bundles;
  std::size_t left = episodes.size();
  // With company, a thread takes half its share at most: the rest evens out unequal costs.
  const std::size_t shares = threads == 1 ? 1 : 2 * threads;
  const std::size_t smallest = std::clamp<std::size_t>(left / threads, 1, 2);
  for (const EpisodeIndices& group : groupAlike(episodes)) {
    const Mission& mission = *episodes[group.front()].mission;
    for (std::span rest(group); !rest.empty();) {
      const std::size_t share = std::max(smallest, (left + shares - 1) / shares);
      const auto members = rest.first(std::min(rest.size(), bundleSize(mission, share)));
      bundles.emplace_back(members.begin(), members.end());
      rest = rest.subspan(members.size());
      left -= members.size();
    }
  }
  return bundles;
}

}  // namespace swarmsmith
