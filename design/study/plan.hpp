#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "design/design.hpp"
#include "design/study/variant.hpp"

namespace swarmsmith {

/// How to design a controller.
struct Recipe {
  std::vector<MissionVariant> missions;
  ModelVariant model;
  EngineVariant engine;
  MethodVariant method;
  std::int64_t budget = 0;
  std::uint64_t seed = 0;
  std::optional<Controller> start = std::nullopt;

  [[nodiscard]] std::vector<Mission> trainingSet() const;
};

/// Makes the design, on `engine` in place of the recipe's own.
Design follow(const Recipe& recipe, const Engine& engine, const Supervision& supervision = {});

/// Episodes of a controller in one world, which a store calls a cell.
struct Assessment {
  MissionVariant mission;
  ModelVariant model;
  EngineVariant engine;
  /// Episode i has the seed `assessmentSeed(seeds, i)`.
  std::uint64_t seeds = 0;
  std::int64_t episodes = 0;
};

/// One controller's work: its design, unless it is given, and then its assessments.
struct Task {
  /// What its design is called: mission, method, budget, run, design model and engine, and
  /// settings. Empty if it is not to be kept as a design.
  Row address;
  /// The columns that its cells have, besides those of their worlds.
  Row labels;
  std::optional<Recipe> recipe;
  /// The controller, if there is no recipe.
  std::string controllerText;
  std::vector<Assessment> assessments;

  [[nodiscard]] std::string designId() const;
  /// The columns that say which cell it is, with the `id` that follows from them.
  [[nodiscard]] Row cellOf(const Assessment& assessment) const;
};

/// A study or a sweep. It makes its tasks when asked, so that a large one takes no memory.
struct Plan {
  std::vector<NamedDefinition> definitions;
  std::size_t size = 0;
  /// From any thread. It throws if the task has a mistake.
  std::function<Task(std::size_t)> task;
};

/// The address of a design, whose mission may stand for several.
Row addressOf(const Recipe& recipe, const std::string& mission, const Row& missionSettings,
              std::int64_t run);

/// A seed that follows from what it is for. It is small enough for R and spreadsheets to hold.
std::uint64_t seedFor(std::uint64_t seed, std::string_view purpose, const Row& subject = {});

/// Both rows' fields, with those of `first` where both have one.
Row merged(Row first, Row second);

}  // namespace swarmsmith
