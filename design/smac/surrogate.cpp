#include "design/smac/surrogate.hpp"

#include <tbb/parallel_for.h>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace swarmsmith {
namespace {

/// The positions of the `count` highest values.
std::vector<std::size_t> highestOf(const std::vector<double>& values, int count) {
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  const auto end = order.begin() + std::min<std::ptrdiff_t>(count, std::ssize(order));
  std::ranges::partial_sort(order, end, {},
                            [&](std::size_t index) { return std::pair(-values[index], index); });
  order.erase(end, order.end());
  return order;
}

}  // namespace

SurrogateSettings SurrogateSettings::read(Settings& settings) {
  SurrogateSettings read;
  ForestSettings& forest = read.forest;
  forest.trees = settings.integer("trees", forest.trees, 2, 1000, "In the forest.");
  forest.featureShare = settings.number("feature_share", 0.8333, Range::positive(1),
                                        "Of the parameters, tried at each split.");
  forest.minSplitRuns = settings.integer("min_split", forest.minSplitRuns, 2, 100'000,
                                         "Runs in a node that is split.");
  forest.minLeafRuns =
      settings.integer("min_leaf", forest.minLeafRuns, 1, 100'000, "Runs in a leaf.");
  forest.maxDepth = settings.integer("max_depth", forest.maxDepth, 1, 1000, "Of a tree.");
  forest.addsLeafVariance = settings.flag("leaf_variance", false,
                                          "Whether uncertainty counts the variance within leaves.");
  read.marksInactive = settings.flag(
      "mark_inactive", true, "Whether an inactive parameter differs from its lowest value.");
  read.improvesOnPrediction =
      settings.choice("improve_on", {"prediction", "incumbent"},
                      "The best predicted mean, or the incumbent's observed one.") == 0;
  read.randomCandidates =
      settings.integer("random_candidates", 5000, 0, 1'000'000,
                       "Scored after each fit, for local searches to start from.");
  read.promisingStarts =
      settings.integer("promising_starts", 10, 1, 1000,
                       "Evaluated configurations with the best expected improvement.");
  read.otherStarts = settings.integer(
      "other_starts", 10, 0, 1000,
      "Evaluated ones with the best predicted mean, and as many of the random ones.");
  read.searchSteps =
      settings.integer("search_steps", 150, 1, 100'000, "Neighbours that one local search scores.");
  read.neighboursPerMove = settings.integer(
      "neighbours_per_move", 1, 1, 1000, "It moves to the best of this many, if that is no worse.");
  read.stepSize = settings.number("step_size", 0.05, Range::positive(1),
                                  "The deviation of a numeric neighbour, as a share of its range.");
  return read;
}

Surrogate::Surrogate(const ParameterSpace& space, const SurrogateSettings& settings,
                     std::span<const Evidence> evidence, std::uint64_t seed)
    : space_(&space),
      settings_(settings),
      forest_(fit(evidence, branchSeed(seed, 0))),
      toBeat_(evidence.front().mean) {
  std::vector<Prediction> predictions(evidence.size());
  tbb::parallel_for(std::size_t{0}, evidence.size(), [&](std::size_t index) {
    predictions[index] = forest_.predict(binsOf(*evidence[index].configuration));
  });
  if (settings.improvesOnPrediction)
    toBeat_ = std::ranges::max(predictions, {}, &Prediction::mean).mean;
  std::vector<double> means;
  std::vector<double> improvements;
  for (const Prediction& prediction : predictions) {
    means.push_back(prediction.mean);
    improvements.push_back(expectedImprovement(prediction));
  }
  for (const std::size_t index : highestOf(improvements, settings.promisingStarts))
    starts_.push_back(*evidence[index].configuration);
  for (const std::size_t index : highestOf(means, settings.otherStarts))
    starts_.push_back(*evidence[index].configuration);
  addRandomStarts(branchSeed(seed, 1));
}

std::vector<Configuration> Surrogate::propose(std::size_t count, std::uint64_t seed) const {
  std::vector<Scored> ends(count);
  tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
    Random random(branchSeed(seed, index));
    ends[index] = climb(random.pick(starts_), random);
  });
  std::ranges::stable_sort(ends, std::greater{}, &Scored::improvement);
  std::vector<Configuration> proposals;
  proposals.reserve(count);
  for (Scored& end : ends) proposals.push_back(std::move(end.configuration));
  return proposals;
}

std::uint8_t Surrogate::binOf(std::size_t parameter, const Configuration& configuration) const {
  const std::optional<double>& value = configuration[parameter];
  const Parameter& about = space_->parameters[parameter];
  if (!value || about.isFixed()) return 0;
  const double step =
      about.isCategorical()
          ? static_cast<double>(std::ranges::find(about.choices, *value) - about.choices.begin())
          : (*value - about.range.low) / (about.range.high - about.range.low) * (kBins - 2) + 0.5;
  const int bin = std::min(static_cast<int>(step), kBins - 2);
  return static_cast<std::uint8_t>(bin == 0 && !settings_.marksInactive ? 0 : bin + 1);
}

Bins Surrogate::binsOf(const Configuration& configuration) const {
  Bins bins(configuration.size());
  for (std::size_t parameter = 0; parameter < bins.size(); ++parameter) {
    if (configuration[parameter]) bins[parameter] = binOf(parameter, configuration);
  }
  return bins;
}

Forest Surrogate::fit(std::span<const Evidence> evidence, std::uint64_t seed) const {
  std::vector<Observation> observations;
  observations.reserve(evidence.size());
  for (const Evidence& each : evidence)
    observations.push_back({binsOf(*each.configuration), each.mean, each.runs, each.variance});
  std::vector<bool> isCategorical;
  isCategorical.reserve(space_->parameters.size());
  for (const Parameter& parameter : space_->parameters)
    isCategorical.push_back(parameter.isCategorical());
  return {observations, isCategorical, settings_.forest, seed};
}

double Surrogate::expectedImprovement(const Prediction& prediction) const {
  const double gain = prediction.mean - toBeat_;
  const double deviation = std::sqrt(std::max(prediction.variance, 1e-14));
  const double z = gain / deviation;
  const double density = std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
  return gain * std::erfc(-z / std::numbers::sqrt2) / 2 + deviation * density;
}

void Surrogate::addRandomStarts(std::uint64_t seed) {
  const auto sampleOf = [&](std::size_t index) {
    Random random(branchSeed(seed, index));
    return space_->sample(random);
  };
  std::vector<double> improvements(static_cast<std::size_t>(settings_.randomCandidates));
  tbb::parallel_for(std::size_t{0}, improvements.size(), [&](std::size_t index) {
    improvements[index] = expectedImprovement(forest_.predict(binsOf(sampleOf(index))));
  });
  for (const std::size_t index : highestOf(improvements, std::max(1, settings_.otherStarts)))
    starts_.push_back(sampleOf(index));
}

double Surrogate::neighbouringValue(std::size_t parameter, const Configuration& configuration,
                                    Random& random) const {
  const Parameter& about = space_->parameters[parameter];
  if (about.isCategorical()) return space_->draw(parameter, configuration, random);
  const Range range = about.rangeGiven(configuration);
  const double step = settings_.stepSize * (range.high - range.low) * random.normal();
  // A whole number moves by at least 1.
  return roundInto(range,
                   configuration[parameter].value_or(0) +
                       (range.whole ? std::copysign(std::max(1.0, std::abs(step)), step) : step),
                   space_->digits);
}

Surrogate::Scored Surrogate::climb(const Configuration& start, Random& random) const {
  struct Place {
    Configuration values;
    Bins bins;
  };
  Place current{start, binsOf(start)};
  Place best = current;
  Place neighbour = current;
  double mostImprovement = expectedImprovement(forest_.predict(current.bins));
  std::vector<std::size_t> free = space_->freeParameters(start);
  bool hasMoved = false;
  bool hasReshaped = false;
  for (int step = 1; step <= settings_.searchSteps && !free.empty(); ++step) {
    const std::size_t changed = random.pick(free);
    const bool reshapes = space_->parameters[changed].hasDependents;
    neighbour.values[changed] = neighbouringValue(changed, current.values, random);
    if (reshapes) space_->repair(neighbour.values, changed, random);
    const std::size_t end = reshapes ? start.size() : changed + 1;
    for (std::size_t index = changed; index < end; ++index) {
      if (neighbour.values[index] != current.values[index])
        neighbour.bins[index] = binOf(index, neighbour.values);
    }
    const double improvement = expectedImprovement(forest_.predict(neighbour.bins));
    if (improvement >= mostImprovement && space_->allows(neighbour.values)) {
      best = neighbour;
      mostImprovement = improvement;
      hasMoved = true;
      hasReshaped = reshapes;
    }
    if (step % settings_.neighboursPerMove == 0 && std::exchange(hasMoved, false)) {
      current = best;
      if (hasReshaped) free = space_->freeParameters(current.values);
    }
    neighbour = current;
  }
  return {std::move(best.values), mostImprovement};
}

}  // namespace swarmsmith
