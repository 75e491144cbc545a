#include "design/method.hpp"

#include <array>

#include "core/config.hpp"
#include "core/text.hpp"
#include "design/irace/iterated_race.hpp"
#include "design/space/state_machine_space.hpp"

namespace swarmsmith {
namespace {

/// An architecture or an optimiser that a method can name, with the settings that it reads.
template <typename Product>
struct Part {
  std::string_view name;
  std::span<const std::string_view> keys;
  std::unique_ptr<Product> (*read)(const ConfigValue&);

  void addKeysTo(std::vector<std::string_view>& all) const {
    all.insert(all.end(), keys.begin(), keys.end());
  }
};

constexpr std::array kArchitectures{
    Part<Architecture>{"state-machine", kStateMachineKeys, readStateMachineSpace},
};

constexpr std::array kOptimisers{
    Part<Optimiser>{"iterated-f-race", kIteratedRaceKeys, readIteratedRace},
};

std::vector<std::string_view> commonKeys() { return {"name", "architecture", "optimiser"}; }

}  // namespace

std::vector<std::string_view> methodKeys() {
  std::vector<std::string_view> keys = commonKeys();
  for (const auto& part : kArchitectures) part.addKeysTo(keys);
  for (const auto& part : kOptimisers) part.addKeysTo(keys);
  return keys;
}

Method readMethod(const Config& config) {
  const ConfigValue root = config.root();
  root.allowKeys(methodKeys());
  const auto& architecture =
      kArchitectures.at(root.at("architecture").choice(namesOf(kArchitectures)));
  const auto& optimiser = kOptimisers.at(root.at("optimiser").choice(namesOf(kOptimisers)));
  std::vector<std::string_view> keys = commonKeys();
  architecture.addKeysTo(keys);
  optimiser.addKeysTo(keys);
  root.allowKeys(keys);
  return {config.name(), architecture.read(root), optimiser.read(root)};
}

Method loadMethod(const std::string& nameOrPath) {
  return readMethod(Config::load("method", nameOrPath));
}

}  // namespace swarmsmith
