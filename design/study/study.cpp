#include "design/study/study.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "design/study/roster.hpp"

namespace swarmsmith {
namespace {

Config defaultsFor(const ConfigValue& root, const std::filesystem::path& folder) {
  const bool namesModels = root.find("models") && root.find("design_models");
  return {fmt::format(R"(
designs = 10
evaluations = 1
models = [{0}, "pseudo-reality"]
engines = ["fast"]
design_models = [{0}]
design_engines = ["fast"]
)",
                      tomlString(namesModels ? "design" : ownModelOf(root.at("missions"), folder))),
          "defaults"};
}

/// A way to get one controller for each mission and run.
struct Competitor {
  /// Without its mission and seed.
  std::optional<Recipe> recipe;
  const FixedControllers* fixed = nullptr;
};

class Study {
 public:
  explicit Study(const Config& config) : Study(config.root()) {}

  [[nodiscard]] std::vector<NamedDefinition> definitions() const {
    std::vector<NamedDefinition> all{{"setting", "seed", fmt::format("seed = {}\n", seed_)}};
    for (const auto* more :
         {&missions_.definitions, &methods_.definitions, &models_.definitions,
          &engines_.definitions, &designModels_.definitions, &designEngines_.definitions}) {
      all.insert(all.end(), more->begin(), more->end());
    }
    return all;
  }

  [[nodiscard]] std::size_t size() const { return slots_.size() * missions_.members.size(); }

  [[nodiscard]] Task task(std::size_t index) const {
    const MissionVariant& mission = missions_.members[index % missions_.members.size()];
    const auto [run, position] = slots_[index / missions_.members.size()];
    const Competitor& competitor = competitors_[position];
    Task task = competitor.recipe ? designTask(*competitor.recipe, mission, run)
                                  : fixedTask(*competitor.fixed, mission, run);
    task.labels = task.address;
    // All of a block's assessments share their seeds, so that comparisons are paired.
    const std::uint64_t seeds = seedFor(seed_, "block", {{"mission", mission->name}, {"run", run}});
    for (const ModelVariant& model : models_.members) {
      for (const EngineVariant& engine : engines_.members)
        task.assessments.push_back({mission, model, engine, seeds, evaluations_});
    }
    return task;
  }

 private:
  explicit Study(const ConfigValue& root) {
    root.allowKeys(studyKeys());
    const std::filesystem::path folder = std::filesystem::path(root.origin()).parent_path();
    const Config defaults = defaultsFor(root, folder);
    const auto setting = [&](std::string_view key) {
      const std::optional<ConfigValue> given = root.find(key);
      return given ? *given : defaults.root().at(key);
    };
    missions_ = readMissions(root.at("missions"), folder);
    methods_ = readMethods(root.at("methods"), folder);
    models_ = readModels(setting("models"), folder);
    engines_ = readEngines(setting("engines"), folder);
    designModels_ = readModels(setting("design_models"), folder);
    designEngines_ = readEngines(setting("design_engines"), folder);
    evaluations_ = setting("evaluations").integer(1, limits::kEpisodes);
    seed_ = root.seedOr("seed", 1);
    const int designs = setting("designs").integer(1, limits::kTasks);
    const std::vector<std::int64_t> budgets = readBudgets(root);
    checkSize(root, budgets.size(), designs);
    listCompetitors(budgets);
    listSlots(designs);
  }

  /// The largest first, so that a run ends with its short designs.
  [[nodiscard]] std::vector<std::int64_t> readBudgets(const ConfigValue& root) const {
    std::vector<std::int64_t> budgets;
    if (methods_.members.empty() && !root.find("budgets")) return budgets;
    for (const ConfigValue& item : root.at("budgets").itemsOrOne(limits::kBudgets)) {
      const std::int64_t budget = item.integer(1, limits::kEpisodes);
      if (std::ranges::count(budgets, budget) > 0)
        item.fail(fmt::format("{} is listed twice", budget));
      for (const MethodVariant& method : methods_.members) {
        if (const std::string problem = method->thing.findBudgetProblem(budget); !problem.empty())
          item.fail(problem);
      }
      budgets.push_back(budget);
    }
    std::ranges::sort(budgets, std::greater{});
    return budgets;
  }

  static int runsOf(const FixedControllers& fixed, int designs) {
    // One controller meets every run's rivals. Several are designs themselves.
    return fixed.texts.size() == 1 ? designs : static_cast<int>(fixed.texts.size());
  }

  void checkSize(const ConfigValue& root, std::size_t budgets, int designs) const {
    const auto count = [](const auto& roster) {
      return static_cast<double>(roster.members.size());
    };
    double controllers = count(methods_) * static_cast<double>(budgets) * count(designModels_) *
                         count(designEngines_) * designs;
    for (const FixedControllers& fixed : methods_.fixed) controllers += runsOf(fixed, designs);
    const double cells = controllers * count(missions_) * count(models_) * count(engines_);
    if (cells > limits::kTasks) {
      root.fail(fmt::format("its designs, models and engines make {} cells, past the limit of {}",
                            cells, limits::kTasks));
    }
  }

  void listCompetitors(const std::vector<std::int64_t>& budgets) {
    for (const std::int64_t budget : budgets) {
      for (const MethodVariant& method : methods_.members) {
        for (const ModelVariant& model : designModels_.members) {
          for (const EngineVariant& engine : designEngines_.members)
            competitors_.push_back({Recipe{{}, model, engine, method, budget}});
        }
      }
    }
    for (const FixedControllers& fixed : methods_.fixed)
      competitors_.push_back({std::nullopt, &fixed});
  }

  /// Run by run, so that an unfinished study has whole blocks.
  void listSlots(int designs) {
    for (std::size_t position = 0; position < competitors_.size(); ++position) {
      const FixedControllers* fixed = competitors_[position].fixed;
      for (int run = fixed != nullptr ? runsOf(*fixed, designs) : designs; run > 0; --run)
        slots_.emplace_back(run, position);
    }
    std::ranges::sort(slots_);
  }

  [[nodiscard]] Task designTask(Recipe recipe, const MissionVariant& mission,
                                std::int64_t run) const {
    Task task;
    task.address = addressOf(recipe, mission->name, mission->settings, run);
    recipe.missions = {mission};
    recipe.seed = seedFor(seed_, "design", task.address);
    task.recipe = std::move(recipe);
    return task;
  }

  static Task fixedTask(const FixedControllers& fixed, const MissionVariant& mission,
                        std::int64_t run) {
    Task task;
    task.address = merged({{"mission", mission->name},
                           {"method", fixed.name},
                           {"budget", std::int64_t{0}},
                           {"run", run}},
                          mission->settings);
    task.controllerText = fixed.texts[static_cast<std::size_t>(run - 1) % fixed.texts.size()];
    return task;
  }

  Roster<MissionVariant> missions_;
  MethodRoster methods_;
  Roster<ModelVariant> models_;
  Roster<EngineVariant> engines_;
  Roster<ModelVariant> designModels_;
  Roster<EngineVariant> designEngines_;
  std::int64_t evaluations_ = 0;
  std::uint64_t seed_ = 0;
  std::vector<Competitor> competitors_;
  /// Runs and the positions of competitors.
  std::vector<std::pair<std::int64_t, std::size_t>> slots_;
};

}  // namespace

std::vector<std::string_view> studyKeys() {
  return {"missions", "methods", "budgets",       "designs",        "evaluations",
          "models",   "engines", "design_models", "design_engines", "seed"};
}

Plan readStudy(const Config& config) {
  const auto study = std::make_shared<const Study>(config);
  return {study->definitions(), study->size(),
          [study](std::size_t index) { return study->task(index); }};
}

}  // namespace swarmsmith
