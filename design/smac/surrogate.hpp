#pragma once

#include <span>
#include <vector>

#include "design/settings.hpp"
#include "design/smac/forest.hpp"
#include "design/space/parameter_space.hpp"

namespace swarmsmith {

struct SurrogateSettings {
  ForestSettings forest;
  /// Whether an inactive parameter is told apart from its lowest value.
  bool marksInactive = true;
  /// Whether improvement is over the best prediction, or else over the incumbent's own mean.
  bool improvesOnPrediction = true;
  int randomCandidates = 0;
  /// Local searches start from this many evaluated configurations with the best expected
  /// improvement, and that many each with the best predicted mean and from the random ones.
  int promisingStarts = 0;
  int otherStarts = 0;
  int searchSteps = 0;
  int neighboursPerMove = 0;
  double stepSize = 0;

  /// SMAC3's by default.
  static SurrogateSettings read(Settings& settings);
};

/// A configuration that has been run.
struct Evidence {
  const Configuration* configuration = nullptr;
  double mean = 0;
  int runs = 0;
  double variance = 0;
};

/// One fit of SMAC's model, which proposes challengers by their expected improvement.
class Surrogate {
 public:
  /// The first of the evidence is the incumbent.
  Surrogate(const ParameterSpace& space, const SurrogateSettings& settings,
            std::span<const Evidence> evidence, std::uint64_t seed);

  /// The ends of that many local searches, best first. They do not depend on the threads.
  [[nodiscard]] std::vector<Configuration> propose(std::size_t count, std::uint64_t seed) const;

 private:
  struct Scored {
    Configuration configuration;
    double improvement = 0;
  };

  [[nodiscard]] std::uint8_t binOf(std::size_t parameter, const Configuration& configuration) const;
  [[nodiscard]] Bins binsOf(const Configuration& configuration) const;
  [[nodiscard]] Forest fit(std::span<const Evidence> evidence, std::uint64_t seed) const;
  [[nodiscard]] double expectedImprovement(const Prediction& prediction) const;
  void addRandomStarts(std::uint64_t seed);
  [[nodiscard]] double neighbouringValue(std::size_t parameter, const Configuration& configuration,
                                         Random& random) const;
  [[nodiscard]] Scored climb(const Configuration& start, Random& random) const;

  const ParameterSpace* space_;
  SurrogateSettings settings_;
  Forest forest_;
  double toBeat_;
  std::vector<Configuration> starts_;
};

}  // namespace swarmsmith
