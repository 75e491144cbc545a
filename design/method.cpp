#include "design/method.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "design/evolution/evostick.hpp"
#include "design/evolution/genetic_programming.hpp"
#include "design/evolution/grammatical_evolution.hpp"
#include "design/irace/f_race.hpp"
#include "design/irace/iterated_race.hpp"
#include "design/local/local_search.hpp"
#include "design/random_search.hpp"
#include "design/smac/smac.hpp"
#include "design/space/network_space.hpp"
#include "design/space/state_machine_space.hpp"
#include "design/space/tree_space.hpp"

namespace swarmsmith {
namespace {

struct ArchitectureKind {
  std::string_view name;
  std::unique_ptr<Architecture> (*read)(Settings&);
};

constexpr std::array kArchitectures{
    ArchitectureKind{"state-machine", readStateMachineSpace},
    ArchitectureKind{"behaviour-tree", readTreeSpace},
    ArchitectureKind{"network", readNetworkSpace},
};

struct OptimiserKind {
  std::string_view name;
  std::unique_ptr<Optimiser> (*read)(Settings&, const Architecture&);
  /// The one architecture that offers the view it needs; empty if all do.
  std::string_view needs;
};

constexpr std::array kOptimisers{
    OptimiserKind{"iterated-f-race", readIteratedRace, ""},
    OptimiserKind{"f-race", readFRace, ""},
    OptimiserKind{"iterative-improvement", readIterativeImprovement, ""},
    OptimiserKind{"simulated-annealing", readSimulatedAnnealing, ""},
    OptimiserKind{"smac", readSmac, ""},
    OptimiserKind{"random-search", readRandomSearch, ""},
    OptimiserKind{"evostick", readEvoStick, "network"},
    OptimiserKind{"genetic-programming", readGeneticProgramming, "behaviour-tree"},
    OptimiserKind{"grammatical-evolution", readGrammaticalEvolution, ""},
};

void append(std::vector<std::string_view>& keys, const std::vector<std::string_view>& more) {
  for (const std::string_view key : more) {
    if (std::ranges::count(keys, key) == 0) keys.push_back(key);
  }
}

Stage readStage(Settings& settings, const Architecture& architecture,
                std::string_view architectureName) {
  const auto fits = [&](const OptimiserKind& kind) {
    return kind.needs.empty() || kind.needs == architectureName;
  };
  const OptimiserKind& kind =
      kOptimisers.at(settings.choice("optimiser", namesOf(kOptimisers), "How to search."));
  if (!fits(kind)) {
    std::vector<std::string_view> fitting;
    for (const OptimiserKind& each : kOptimisers) {
      if (fits(each)) fitting.push_back(each.name);
    }
    settings.fail("optimiser",
                  fmt::format("{} needs the architecture {}; allowed with {}: {}", kind.name,
                              kind.needs, architectureName, fmt::join(fitting, ", ")));
  }
  return {kind.name, kind.read(settings, architecture)};
}

bool isOverridden(const ConfigValue& root, std::string_view key) {
  const std::optional<ConfigValue> value = root.find(key);
  return value && value->isOverride();
}

void readStages(const ConfigValue& root, std::string_view architectureName, Method& method,
                std::vector<std::string_view>& keys) {
  keys.emplace_back("stages");
  double total = 0;
  for (const ConfigValue& table : root.at("stages").items(1, limits::kStages)) {
    Settings settings({table, root});
    const double share = settings.number("share", 1, Range::positive(1e6),
                                         "Its part of the budget, against the other stages'.");
    Stage& stage =
        method.stages.emplace_back(readStage(settings, *method.architecture, architectureName));
    if (method.stages.size() > 1 && !stage.optimiser->takesStart()) {
      settings.fail(
          "optimiser",
          fmt::format("{} cannot start from a controller, so it can only be the first stage",
                      stage.name));
    }
    total += stage.share = share;
    table.allowKeys(settings.keysOf(0));
    append(keys, settings.keysOf(1));
    method.listing += "\n[[stages]]\n" + settings.listing();
    method.definition += "[[stages]]\n" + settings.definition();
  }
  for (Stage& stage : method.stages) stage.share /= total;
}

/// Each part declares its keys by reading them.
std::vector<std::string_view> collectKeys() {
  const Config empty("", "");
  Settings settings({empty.root()});
  for (const ArchitectureKind& kind : kArchitectures) {
    const std::unique_ptr<Architecture> architecture = kind.read(settings);
    for (const OptimiserKind& optimiser : kOptimisers) {
      // The default grammar is for trees.
      if (kind.name == (optimiser.needs.empty() ? "behaviour-tree" : optimiser.needs))
        optimiser.read(settings, *architecture);
    }
  }
  std::vector<std::string_view> keys{"name", "architecture", "optimiser", "stages"};
  append(keys, settings.keysOf(0));
  return keys;
}

}  // namespace

std::int64_t Method::leastBudget() const {
  double least = 0;
  for (const Stage& stage : stages)
    least = std::max(least, static_cast<double>(stage.optimiser->leastBudget()) / stage.share);
  // Each stage's end is rounded, which can cost it an episode.
  return static_cast<std::int64_t>(std::min(
      std::ceil(least) +
          (stages.size() > 1 ? 1 / std::ranges::min_element(stages, {}, &Stage::share)->share : 0),
      1e18));
}

std::string Method::findBudgetProblem(std::int64_t budget) const {
  if (budget >= leastBudget()) return "";
  return fmt::format("a budget of {} is too small: {} needs at least {} episodes", budget, name,
                     leastBudget());
}

const std::vector<std::string_view>& methodKeys() {
  static const std::vector<std::string_view> kKeys = collectKeys();
  return kKeys;
}

Method readMethod(const Config& config) {
  const ConfigValue root = config.root();
  Settings shape({root});
  const ArchitectureKind& kind =
      kArchitectures.at(shape.choice("architecture", namesOf(kArchitectures), "What to design."));
  Method method{config.name(), kind.read(shape), {}, {}, {}};
  method.listing = fmt::format("name = {:?}\n{}", method.name, shape.listing());
  method.definition = fmt::format("name = {:?}\n{}", method.name, shape.definition());
  std::vector<std::string_view> keys{"name"};
  append(keys, shape.keysOf(0));
  if (root.find("stages") && !isOverridden(root, "optimiser")) {
    readStages(root, kind.name, method, keys);
  } else {
    Settings settings({root});
    method.stages.push_back(readStage(settings, *method.architecture, kind.name));
    append(keys, settings.keysOf(0));
    method.listing += settings.listing();
    method.definition += settings.definition();
  }
  // Setting another part leaves the file's settings for the old one behind.
  const std::vector<std::string> given = root.keys();
  if (isOverridden(root, "optimiser") || isOverridden(root, "architecture")) {
    for (const std::string& key : given) {
      if (!isOverridden(root, key) && std::ranges::count(methodKeys(), key) > 0)
        append(keys, {key});
    }
  }
  root.allowKeys(keys);
  return method;
}

Method loadMethod(const std::string& nameOrPath) {
  return readMethod(Config::load("method", nameOrPath));
}

}  // namespace swarmsmith
