#include "robots/noise_model.hpp"

#include <algorithm>
#include <array>

#include "core/config.hpp"
#include "core/digest.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

struct NoiseSource {
  std::string_view name;
  Noise NoiseModel::* member;
  double highestLevel;
};

constexpr std::array kNoiseSources{
    NoiseSource{"proximity", &NoiseModel::proximity, 1},
    NoiseSource{"light", &NoiseModel::light, 1},
    NoiseSource{"ground", &NoiseModel::ground, 1},
    NoiseSource{"wheels", &NoiseModel::wheels, 1},
    NoiseSource{"wheel_bias", &NoiseModel::wheelBias, 1},
    NoiseSource{"message_range", &NoiseModel::messageRangeM, 1},
    NoiseSource{"message_bearing", &NoiseModel::messageBearingDegrees, 180},
};

constexpr std::array<std::string_view, 2> kDistributionNames{"uniform", "gaussian"};

/// A list of two is a range, which is added to the family's.
double readLevel(const ConfigValue& root, std::string_view key, double highest,
                 NoiseModel& family) {
  const Range allowed = Range::real(0, highest);
  const std::optional<ConfigValue> value = root.find(key);
  if (!value || !value->isList()) return root.numberOr(key, 0, allowed);
  const std::vector<ConfigValue> ends = value->items(2, 2);
  const double low = ends[0].number(allowed);
  family.ranges.push_back({key, low, ends[1].number(Range::real(low, highest))});
  return low;
}

}  // namespace

double LevelRange::draw(std::uint64_t seed) const {
  return Random(branchSeed(seed, digestOf(key))).uniform(low, high);
}

NoiseModel NoiseModel::member(std::uint64_t seed) const {
  NoiseModel model = *this;
  model.ranges.clear();
  for (const LevelRange& range : ranges) {
    const auto* source = std::ranges::find(kNoiseSources, range.key, &NoiseSource::name);
    (source == kNoiseSources.end() ? model.messageLoss : (model.*source->member).level) =
        range.draw(seed);
  }
  return model;
}

std::vector<std::string_view> noiseModelKeys() {
  std::vector<std::string_view> keys = namesOf(kNoiseSources);
  keys.insert(keys.end(), {"message_loss", "distribution", "name"});
  return keys;
}

NoiseModel readNoiseModel(const Config& config) {
  const ConfigValue root = config.root();
  root.allowKeys(noiseModelKeys());
  const auto distributions = root.find("distribution");
  if (distributions) distributions->allowKeys(namesOf(kNoiseSources));

  NoiseModel model;
  model.name = config.name();
  model.messageLoss = readLevel(root, "message_loss", 1, model);
  for (const NoiseSource& source : kNoiseSources) {
    Noise& noise = model.*source.member;
    noise.level = readLevel(root, source.name, source.highestLevel, model);
    if (const auto name = distributions ? distributions->find(source.name) : std::nullopt) {
      noise.distribution = static_cast<Distribution>(name->choice(kDistributionNames));
    }
  }
  return model;
}

NoiseModel loadNoiseModel(const std::string& nameOrPath) {
  return readNoiseModel(Config::load("model", nameOrPath));
}

}  // namespace swarmsmith
