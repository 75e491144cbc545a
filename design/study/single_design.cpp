#include "design/study/single_design.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "design/study/sweep.hpp"

namespace swarmsmith {
namespace {

std::vector<MissionVariant> trainingSet(const SingleDesign& design, const SettingGrid& grid) {
  if (grid.size() * design.missions.size() > limits::kTrainingMissions) {
    throw InputError("{} missions at {} combinations make more than the limit of {}",
                     design.missions.size(), grid.size(), limits::kTrainingMissions);
  }
  std::vector<MissionVariant> missions;
  for (std::size_t index = 0; index < grid.size(); ++index) {
    const Changes point = grid.point(index);
    const Changes settings = joined(design.settings, point);
    for (const Source& mission : design.missions)
      missions.push_back(atPoint(point, [&] { return missionAt(mission, settings); }));
  }
  return missions;
}

/// The names joined by plus signs, or past a few their number and a digest.
std::string nameOfAll(std::span<const MissionVariant> missions) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<std::string_view> names;
  for (const MissionVariant& mission : missions) names.emplace_back(mission->name);
  const std::string all = fmt::format("{}", fmt::join(names, "+"));
  return names.size() <= kMostNamed
             ? all
             : fmt::format("{}-missions-{}", names.size(), idOf(all).substr(0, 8));
}

}  // namespace

Recipe recipeOf(const SingleDesign& design) {
  return {trainingSet(design, SettingGrid(design.varied)),
          modelAt(design.model, design.settings),
          design.engine,
          methodAt(design.method, design.settings),
          design.budget,
          design.seed,
          design.start};
}

Task taskOf(const SingleDesign& design, const Recipe& recipe) {
  Row missionSettings = settingsRow(design.settings, "mission");
  for (const Axis& axis : design.varied)
    missionSettings.merge(settingsRow({axis.setting}, "mission"));

  Task task;
  task.address =
      addressOf(recipe, nameOfAll(std::span(recipe.missions).first(design.missions.size())),
                missionSettings, static_cast<std::int64_t>(design.seed));
  // A study's run of that number has another seed.
  task.address["design_command"] = "design";
  task.labels =
      recipe.missions.size() == 1 ? task.address : subjectOf({"", task.address, ""}).labels;
  task.labels.erase("design");
  std::vector<ModelVariant> models{recipe.model};
  const ModelVariant pseudoReality = modelAt(Source::load("model", "pseudo-reality"));
  if (recipe.model->thing != pseudoReality->thing) models.push_back(pseudoReality);
  const auto points = static_cast<std::int64_t>(recipe.missions.size() / design.missions.size());
  for (const MissionVariant& mission : recipe.missions) {
    // From the settings too, so that the episodes of a mission's summary are independent.
    const std::uint64_t seeds = seedFor(design.seed, "summary", mission->settings);
    for (const ModelVariant& model : models)
      task.assessments.push_back(
          {mission, model, design.engine, seeds, (kSummaryEpisodes + points - 1) / points});
  }
  task.recipe = recipe;
  return task;
}

Plan planOf(const SingleDesign& design, const Task& task) {
  Plan plan{{design.model.definition(design.settings), design.method.definition(design.settings),
             Source::load("model", "pseudo-reality").definition(), definitionOf(design.engine)},
            1,
            [task](std::size_t /*index*/) { return task; }};
  for (const Source& mission : design.missions)
    plan.definitions.push_back(mission.definition(design.settings));
  return plan;
}

}  // namespace swarmsmith
