#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/episode.hpp"

namespace swarmsmith {

/// One bit of a lane names its episode.
inline constexpr std::size_t kMostBundledEpisodes = 31;

using EpisodeIndices = std::vector<std::size_t>;

/// Splits a batch into bundles. A bundle's episodes share their mission, noise model, architecture
/// and wish for a trace. The costly bundles come first and the small ones last, so that the threads
/// end together.
std::vector<EpisodeIndices> planBundles(std::span<const Episode> episodes, std::size_t threads);

}  // namespace swarmsmith
