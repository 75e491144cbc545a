#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace swarmsmith {

class Config;

enum class Distribution : std::uint8_t { kUniform, kGaussian };

struct Noise {
  /// The half-width of uniform noise, the standard deviation of Gaussian noise.
  double level = 0;
  Distribution distribution = Distribution::kUniform;

  bool operator==(const Noise&) const = default;
};

/// The levels that a family of models allows for one key.
struct LevelRange {
  std::string_view key;
  double low = 0;
  double high = 0;

  /// Uniform, and independent of what other keys draw from the same seed.
  [[nodiscard]] double draw(std::uint64_t seed) const;

  bool operator==(const LevelRange&) const = default;
};

/// How the robots differ from ideal ones. The default is noiseless.
struct NoiseModel {
  std::string name;
  /// Added to each reading, which is then clamped to [0, 1].
  Noise proximity;
  Noise light;
  Noise ground;
  /// A wheel's speed is multiplied by 1 + bias + noise. The noise is drawn every tick, the bias
  /// once per wheel and episode.
  Noise wheels{0, Distribution::kGaussian};
  Noise wheelBias{0, Distribution::kGaussian};
  /// The chance that a message is lost.
  double messageLoss = 0;
  /// Added to what each message reports.
  Noise messageRangeM{0, Distribution::kGaussian};
  Noise messageBearingDegrees{0, Distribution::kGaussian};
  /// With any, this is a family, from which each episode draws its model.
  std::vector<LevelRange> ranges{};

  /// The one that the episode with this seed has.
  [[nodiscard]] NoiseModel member(std::uint64_t seed) const;

  bool operator==(const NoiseModel&) const = default;
};

/// A source of noise, as a model file calls it.
struct NoiseKey {
  std::string_view name;
  Noise NoiseModel::* member;
  double highestLevel;
};

std::span<const NoiseKey> noiseKeys();
std::string_view nameOf(Distribution distribution);

/// A model file with every key. The model must not be a family.
std::string toText(const NoiseModel& model);

/// The top-level keys of a model file.
std::vector<std::string_view> noiseModelKeys();

NoiseModel readNoiseModel(const Config& config);

/// A built-in's name, or a file.
NoiseModel loadNoiseModel(const std::string& nameOrPath);

}  // namespace swarmsmith
