#include "robots/noise_model.hpp"

#include <array>

#include "core/config.hpp"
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

}  // namespace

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
  model.messageLoss = root.numberOr("message_loss", 0, Range::real(0, 1));
  for (const NoiseSource& source : kNoiseSources) {
    Noise& noise = model.*source.member;
    noise.level = root.numberOr(source.name, 0, Range::real(0, source.highestLevel));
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
