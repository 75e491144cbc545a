#pragma once

#include <memory>
#include <optional>

#include "design/optimiser.hpp"

namespace swarmsmith {

/// The defaults are those of irace 3.5.
struct IteratedRaceSettings {
  /// 0 is 2 + log2 of the number of parameters. More follow while budget remains.
  int iterations = 0;
  /// The elites kept. 0 is 2 + log2 of the number of parameters.
  int survivors = 0;
  int firstTest = 5;
  double confidence = 0.95;
  /// Tests in a row that drop nobody before a race ends. 0 is never.
  int patience = 2;
  int maxCandidates = 1024;
  bool softRestart = true;
};

/// Elitist Iterated F-race (López-Ibáñez et al. 2016). Returns the best elite.
Configuration iteratedRace(const ParameterSpace& space, const IteratedRaceSettings& settings,
                           Evaluator<Configuration>& evaluator, Random& random,
                           const std::optional<Configuration>& start = std::nullopt);

std::unique_ptr<Optimiser> readIteratedRace(Settings& settings, const Architecture& architecture);

}  // namespace swarmsmith
