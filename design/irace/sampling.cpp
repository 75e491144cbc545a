#include "design/irace/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace swarmsmith {
namespace {

void normalise(std::vector<double>& chances) {
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
}

/// The mean lies inside and the deviation is at most half the range, so most draws are kept.
double truncatedNormal(double mean, double deviation, double low, double high, Random& random) {
  while (true) {
    const double value = mean + deviation * random.normal();
    if (value >= low && value <= high) return value;
  }
}

}  // namespace

SamplingModel::SamplingModel(const ParameterSpace& space)
    : space_(&space), centres_(space.parameters.size()) {
  for (const Parameter& parameter : space.parameters) {
    normalise(chances_.emplace_back(parameter.choices.size(), 1.0));
  }
}

void SamplingModel::focusOn(const Configuration& elite, double progress, int newcomers) {
  const double highestChance = std::pow(0.2, 1.0 / space_->dimensions());
  for (std::size_t index = 0; index < elite.size(); ++index) {
    const std::optional<double>& value = elite[index];
    if (!value) continue;
    centres_[index] = value;
    const std::vector<int>& choices = space_->parameters[index].choices;
    std::vector<double>& chances = chances_[index];
    for (std::size_t choice = 0; choice < choices.size(); ++choice) {
      const double reward = choices[choice] == *value ? progress : 0;
      chances[choice] = std::min(chances[choice] * (1 - progress) + reward, highestChance);
    }
    normalise(chances);
  }
  spread_ *= shrinkage(newcomers);
}

void SamplingModel::widen(int newcomers) {
  for (std::vector<double>& chances : chances_) {
    if (chances.empty()) continue;
    const double highest = std::ranges::max(chances);
    for (double& chance : chances) chance = 0.9 * chance + 0.1 * highest;
    normalise(chances);
  }
  const double shrink = shrinkage(newcomers);
  spread_ = std::min(spread_ / (shrink * shrink), kFirstSpread * shrink);
}

Configuration SamplingModel::sample(Random& random) const {
  while (true) {
    Configuration configuration = sampleFreely(random);
    if (space_->allows(configuration)) return configuration;
  }
}

Configuration SamplingModel::sampleFreely(Random& random) const {
  Configuration configuration(centres_.size());
  for (std::size_t index = 0; index < configuration.size(); ++index) {
    const Parameter& parameter = space_->parameters[index];
    if (!parameter.isActive(configuration)) continue;
    configuration[index] =
        parameter.isCategorical()
            ? parameter.choices[random.weighted(chances_[index])]
            : sampleNumber(parameter.rangeGiven(configuration), centres_[index], random);
  }
  return configuration;
}

double SamplingModel::shrinkage(int newcomers) const {
  return std::pow(newcomers, -1.0 / space_->dimensions());
}

double SamplingModel::sampleNumber(const Range& range, std::optional<double> centre,
                                   Random& random) const {
  if (!centre || !range.contains(*centre)) return drawUniform(range, space_->digits, random);
  // A whole number stands for the interval from it up to the next.
  const double cell = range.whole ? 1 : 0;
  const double value = truncatedNormal(*centre + cell / 2, spread_ * (range.high - range.low),
                                       range.low, range.high + cell, random);
  return roundInto(range, range.whole ? std::floor(value) : value, space_->digits);
}

bool areSimilar(const ParameterSpace& space, const Configuration& a, const Configuration& b,
                double tolerance) {
  for (std::size_t index = 0; index < a.size(); ++index) {
    const std::optional<double>& first = a[index];
    const std::optional<double>& second = b[index];
    if (first == second) continue;
    const Parameter& parameter = space.parameters[index];
    if (!first || !second || parameter.isCategorical()) return false;
    const Range range = parameter.rangeGiven(a);
    if (std::abs(*first - *second) > tolerance * (range.high - range.low)) return false;
  }
  return true;
}

}  // namespace swarmsmith
