#include "robots/noise_model.hpp"

#include <algorithm>
#include <array>

#include "core/config.hpp"
#include "core/digest.hpp"
#include "core/text.hpp"

namespace swarmsmith {
namespace {

constexpr std::array kNoiseKeys{
    NoiseKey{"proximity", &NoiseModel::proximity, 1},
    NoiseKey{"light", &NoiseModel::light, 1},
    NoiseKey{"ground", &NoiseModel::ground, 1},
    NoiseKey{"wheels", &NoiseModel::wheels, 1},
    NoiseKey{"wheel_bias", &NoiseModel::wheelBias, 1},
    NoiseKey{"message_range", &NoiseModel::messageRangeM, 1},
    NoiseKey{"message_bearing", &NoiseModel::messageBearingDegrees, 180},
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
    const auto* source = std::ranges::find(kNoiseKeys, range.key, &NoiseKey::name);
    (source == kNoiseKeys.end() ? model.messageLoss : (model.*source->member).level) =
        range.draw(seed);
  }
  return model;
}

std::span<const NoiseKey> noiseKeys() { return kNoiseKeys; }

std::string_view nameOf(Distribution distribution) {
  return kDistributionNames.at(static_cast<std::size_t>(distribution));
}

std::string toText(const NoiseModel& model) {
  std::string levels =
      fmt::format("name = {}\nmessage_loss = {}\n", tomlString(model.name), model.messageLoss);
  std::string distributions = "\n[distribution]\n";
  for (const NoiseKey& key : kNoiseKeys) {
    levels += fmt::format("{} = {}\n", key.name, (model.*key.member).level);
    distributions +=
        fmt::format("{} = \"{}\"\n", key.name, nameOf((model.*key.member).distribution));
  }
  return levels + distributions;
}

std::vector<std::string_view> noiseModelKeys() {
  std::vector<std::string_view> keys = namesOf(kNoiseKeys);
  keys.insert(keys.end(), {"message_loss", "distribution", "name"});
  return keys;
}

NoiseModel readNoiseModel(const Config& config) {
  const ConfigValue root = config.root();
  root.allowKeys(noiseModelKeys());
  const auto distributions = root.find("distribution");
  if (distributions) distributions->allowKeys(namesOf(kNoiseKeys));

  NoiseModel model;
  model.name = config.name();
  model.messageLoss = readLevel(root, "message_loss", 1, model);
  for (const NoiseKey& source : kNoiseKeys) {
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
