#include "design/study/worker.hpp"

#include <algorithm>
#include <bit>

#include "core/version.hpp"
#include "design/study/progress_curve.hpp"

namespace swarmsmith {
namespace {

/// A kill loses at most this many of a cell's episodes.
constexpr std::int64_t kEpisodesPerBatch = 1024;

/// Passes a design's batches through a `BatchRunner`.
class RoutedEngine final : public Engine {
 public:
  RoutedEngine(const Engine& engine, const BatchRunner& runner)
      : engine_(&engine), runner_(&runner) {}

  [[nodiscard]] std::string revision() const override { return engine_->revision(); }

 private:
  [[nodiscard]] std::vector<Outcome> simulate(std::span<const Episode> episodes,
                                              const EpisodeCounter& /*onFinished*/) const override {
    return (*runner_)(*engine_, episodes);
  }

  const Engine* engine_;
  const BatchRunner* runner_;
};

/// With its one controller, and the missions that it is for.
Entry designEntry(const Task& task, const std::string& controllerText,
                  std::span<const MissionVariant> missions, Record& record) {
  const std::string id = task.designId();
  const std::string controller = record.addText(controllerText);
  Entry entry{
      "designs",
      merged({{"id", id}, {"controller_text", controller}, {"version", kVersion}}, task.address)};
  entry.details.emplace_back("controllers", Row{{"design", id},
                                                {"position", std::int64_t{0}},
                                                {"controller_text", controller},
                                                {"body", "e-puck"}});
  for (const MissionVariant& mission : missions) {
    entry.details.emplace_back("training", Row{{"design", id},
                                               {"mission", mission->name},
                                               {"mission_text", record.addText(mission->text)}});
  }
  return entry;
}

/// The values that a family gave each episode.
void addDrawnLevels(const NoiseModel& family, std::span<const Episode> episodes, Columns& columns) {
  for (const LevelRange& range : family.ranges) {
    std::vector<double> levels;
    for (const Episode& episode : episodes) levels.push_back(range.draw(episode.seed));
    columns[fmt::format("drawn.{}", range.key)] = std::move(levels);
  }
}

}  // namespace

void Worker::perform(const Task& task, const Design* design) const {
  const Workload left = backlog_->leftOf(task);
  if (left.designs + left.episodes() == 0) return;
  std::string text = task.controllerText;
  if (backlog_->hasDesign(task)) {
    text = backlog_->storedController(task);
  } else if (!task.address.empty()) {
    text = task.recipe ? keepDesign(task, *task.recipe, design) : keepFixed(task);
  }
  // From its text, as any replay will have it.
  const Controller controller = parseController(text);
  for (const Assessment& assessment : task.assessments)
    assessCell(task, assessment, controller, text);
}

std::string Worker::keepDesign(const Task& task, const Recipe& recipe, const Design* given) const {
  const RoutedEngine engine(*recipe.engine->thing, runner_);
  const Design design = given != nullptr ? *given : follow(recipe, engine);
  if (!design.isComplete) throw Interruption();

  Record record;
  std::string text = toText(design.controller());
  Entry entry = designEntry(task, text, recipe.missions, record);
  entry.row.insert({{"seed", std::bit_cast<std::int64_t>(recipe.seed)},
                    {"method_text", record.addText(recipe.method->text)},
                    {"model_text", record.addText(recipe.model->text)},
                    {"engine_revision", engine.revision()},
                    {"episodes_used", design.episodesUsed},
                    {"seconds", design.time.count()},
                    {"simulation_seconds", design.simulationTime.count()}});
  if (recipe.start) record.addText(toText(*recipe.start));
  for (const auto& [episodes, best, score] :
       progressCurve({recipe.trainingSet(), &recipe.model->thing, &engine}, design, recipe.budget,
                     seedFor(recipe.seed, "progress"))) {
    entry.details.emplace_back("series", Row{{"design", entry.row.at("id")},
                                             {"name", "progress"},
                                             {"time", static_cast<double>(episodes)},
                                             {"value", score},
                                             {"controller_text", record.addText(toText(*best))}});
  }
  record.entries.push_back(std::move(entry));
  writer_->add(std::move(record));
  return text;
}

std::string Worker::keepFixed(const Task& task) const {
  Record record;
  Entry entry =
      designEntry(task, task.controllerText, {&task.assessments.at(0).mission, 1}, record);
  entry.row.insert({{"seed", std::int64_t{0}}, {"episodes_used", std::int64_t{0}}});
  record.entries.push_back(std::move(entry));
  writer_->add(std::move(record));
  return task.controllerText;
}

void Worker::assessCell(const Task& task, const Assessment& assessment,
                        const Controller& controller, const std::string& text) const {
  const Row identity = task.cellOf(assessment);
  const auto& [mission, model, engine, seeds, count] = assessment;
  for (std::int64_t first = backlog_->storedEpisodes(identity); first < count;
       first += kEpisodesPerBatch) {
    std::vector<Episode> episodes;
    std::vector<std::int64_t> episodeSeeds;
    for (std::int64_t episode = first; episode < std::min(count, first + kEpisodesPerBatch);
         ++episode) {
      const std::uint64_t seed = assessmentSeed(seeds, static_cast<std::size_t>(episode));
      episodes.push_back({&mission->thing, &model->thing, {&controller, 1}, seed});
      episodeSeeds.push_back(static_cast<std::int64_t>(seed));
    }
    Record record;
    ScoreBatch batch{merged({{"mission_text", record.addText(mission->text)},
                             {"model_text", record.addText(model->text)},
                             {"controller_text", record.addText(text)},
                             {"engine_revision", engine->thing->revision()},
                             {"version", kVersion}},
                            identity),
                     first,
                     {{"seed", std::move(episodeSeeds)},
                      {"score", RoutedEngine(*engine->thing, runner_).scores(episodes)}}};
    addDrawnLevels(model->thing, episodes, batch.columns);
    record.batches.push_back(std::move(batch));
    writer_->add(std::move(record));
  }
}

}  // namespace swarmsmith
