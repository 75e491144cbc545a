#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "design/method.hpp"
#include "design/study/changes.hpp"
#include "interop/argos/read_experiment.hpp"
#include "sim/engine.hpp"
#include "stats/store/record.hpp"

namespace swarmsmith {

/// What a name stands for: a mission, model or method file, and changes that belong to the name.
struct Source {
  std::string kind;
  std::string text;
  /// Names the text in messages.
  std::string origin;
  Changes changes{};

  /// A built-in, or else a file, whose path counts from `folder`. An ARGoS experiment serves as a
  /// mission and as a model.
  static Source load(std::string kind, const std::string& nameOrPath,
                     const std::filesystem::path& folder = {});
  static Source ofExperiment(std::string kind, const Experiment& experiment,
                             const std::string& path);

  /// With those of the `settings` that are of its kind.
  [[nodiscard]] Config config(const Changes& settings = {}) const;
  /// Of the `settings`, only a new name counts: the others become columns.
  [[nodiscard]] NamedDefinition definition(Changes settings = {}) const;
};

/// A mission, model, method or engine at some settings, with what a store says about it.
template <typename Thing>
struct Variant {
  std::string name;
  /// By column.
  Row settings;
  /// Its file, with nothing left to resolve.
  std::string text;
  Thing thing;
};

using MissionVariant = std::shared_ptr<const Variant<Mission>>;
using ModelVariant = std::shared_ptr<const Variant<NoiseModel>>;
using MethodVariant = std::shared_ptr<const Variant<Method>>;
using EngineVariant = std::shared_ptr<const Variant<std::unique_ptr<Engine>>>;

MissionVariant missionAt(const Source& source, const Changes& settings = {});
ModelVariant modelAt(const Source& source, const Changes& settings = {});
MethodVariant methodAt(const Source& source, const Changes& settings = {});
/// The model of missions that are run without naming one: an ARGoS experiment's own, or else
/// `design`. It is an error if they differ in that.
std::string ownModelOf(std::span<const std::string> missions,
                       const std::filesystem::path& folder = {});
/// A built-in, or else an engine file, whose path counts from `folder`.
EngineVariant engineNamed(const std::string& nameOrPath, const std::filesystem::path& folder = {});
NamedDefinition definitionOf(const EngineVariant& engine);

/// The columns for the settings of that scope.
Row settingsRow(const Changes& settings, std::string_view scope);

}  // namespace swarmsmith
