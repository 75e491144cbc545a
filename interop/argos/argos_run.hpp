#pragma once

#include "sim/episode.hpp"

namespace swarmsmith {

/// Exports the episode, runs it in the `argos3` on PATH, and scores the poses that it logs. The
/// part of the plug-in that never changes is built once, and kept in the user's cache.
double scoreInArgos(const Episode& episode);

}  // namespace swarmsmith
