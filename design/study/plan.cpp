#include "design/study/plan.hpp"

#include <bit>

#include "core/digest.hpp"

namespace swarmsmith {

std::vector<Mission> Recipe::trainingSet() const {
  std::vector<Mission> set;
  set.reserve(missions.size());
  for (const MissionVariant& mission : missions) set.push_back(mission->thing);
  return set;
}

Design follow(const Recipe& recipe, const Engine& engine, const Supervision& supervision) {
  return designController({recipe.trainingSet(), &recipe.model->thing, &engine},
                          recipe.method->thing,
                          {recipe.budget, recipe.seed, recipe.start, supervision});
}

std::string Task::designId() const {
  return idOfRow(merged(address, {{"seed", recipe ? std::to_string(recipe->seed) : ""}}));
}

Row Task::cellOf(const Assessment& assessment) const {
  Row cell{{"mission", assessment.mission->name},
           {"model", assessment.model->name},
           {"engine", assessment.engine->name},
           {"seeds", std::bit_cast<std::int64_t>(assessment.seeds)}};
  for (const Row* more : {&assessment.mission->settings, &assessment.model->settings, &labels})
    cell.insert(more->begin(), more->end());
  if (!address.empty()) cell["design"] = designId();
  cell["id"] = idOfRow(cell);
  return cell;
}

Row addressOf(const Recipe& recipe, const std::string& mission, const Row& missionSettings,
              std::int64_t run) {
  Row address{{"mission", mission},
              {"method", recipe.method->name},
              {"budget", recipe.budget},
              {"run", run},
              {"design_model", recipe.model->name},
              {"design_engine", recipe.engine->name}};
  for (const auto& [column, value] : recipe.model->settings) address["design_" + column] = value;
  if (recipe.start) address["design_start"] = idOf(toText(*recipe.start));
  return merged(merged(std::move(address), missionSettings), recipe.method->settings);
}

std::uint64_t seedFor(std::uint64_t seed, std::string_view purpose, const Row& subject) {
  return branchSeed(branchSeed(seed, digestOf(purpose)), digestOf(idOfRow(subject))) >>
         (64U - kPortableSeedBits);
}

Row merged(Row first, Row second) {
  first.merge(second);
  return first;
}

}  // namespace swarmsmith
