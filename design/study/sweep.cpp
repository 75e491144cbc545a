#include "design/study/sweep.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith {
namespace {

bool isMissionSetting(std::string_view column) {
  return std::ranges::count(missionKeys(), column.substr(0, column.find('.'))) > 0;
}

bool touches(const Changes& changes, std::string_view scope) {
  return std::ranges::count(changes, scope, &Change::scope) > 0;
}

/// A `mission` or `model` that is null is made for these settings.
Task taskAt(const Sweep& sweep, const Subject& subject, const Changes& settings,
            const MissionVariant& mission, const ModelVariant& model) {
  Task task;
  task.labels = merged(settingsRow(settings, "controller"), subject.labels);
  // Sets these episodes apart from a study's, and from those of a sweep with other seeds.
  task.labels["sweep_seed"] = static_cast<double>(sweep.seed);
  task.controllerText =
      toText(parseController(subject.text, subject.name, controllerEdits(settings)));
  task.assessments.push_back({mission ? mission : missionAt(sweep.mission, settings),
                              model ? model : modelAt(sweep.model, settings), sweep.engine,
                              seedFor(sweep.seed, "sweep"), sweep.episodes});
  return task;
}

}  // namespace

Subject subjectOf(const StoredDesign& design) {
  Subject subject{fullAddressText(design.address), {{"design", design.id}}, design.controllerText};
  for (const auto& [column, value] : design.address) {
    if (column == "mission") {
      subject.labels["design_mission"] = value;
    } else {
      subject.labels[isMissionSetting(column) ? "design_mission." + column : column] = value;
    }
  }
  return subject;
}

Subject loadSubject(const std::string& text) {
  if (const std::optional<StoredDesign> design = findStoredDesign(text)) return subjectOf(*design);
  std::string canonical = toText(loadController(text));
  std::filesystem::path path = std::filesystem::path(text).lexically_normal();
  // The line in `file.txt:3` stays.
  if (path.extension().string().find(':') == std::string::npos) path.replace_extension();
  std::error_code ignored;
  const bool isString = looksLikeController(text) && !std::filesystem::exists(text, ignored);
  const std::string name = isString ? "controller-" + idOf(canonical).substr(0, 8) : path.string();
  return {name,
          {{"method", name}, {"budget", std::int64_t{0}}, {"run", std::int64_t{1}}},
          std::move(canonical)};
}

Plan planSweep(Sweep sweep) {
  Plan plan{{sweep.mission.definition(sweep.settings), sweep.model.definition(sweep.settings),
             definitionOf(sweep.engine)},
            sweep.grid.size() * sweep.subjects.size(),
            {}};
  if (plan.size > limits::kTasks) {
    throw InputError("{} points and {} controllers make {} cells, past the limit of {}",
                     sweep.grid.size(), sweep.subjects.size(), plan.size, limits::kTasks);
  }
  std::set<std::string> names;
  for (const Subject& subject : sweep.subjects) {
    if (!names.insert(subject.name).second)
      throw InputError("two controllers would be called {}", inQuotes(subject.name));
    plan.definitions.push_back({"controller", subject.name, subject.text});
  }
  const Changes varied = sweep.grid.point(0);
  if (const auto name = std::ranges::find(varied, "name", &Change::key); name != varied.end())
    throw InputError("{}: a name cannot be varied", name->origin);

  // What does not vary is made once.
  const Changes first = joined(sweep.settings, varied);
  const MissionVariant mission =
      touches(varied, "mission") ? nullptr : missionAt(sweep.mission, first);
  const ModelVariant model = touches(varied, "model") ? nullptr : modelAt(sweep.model, first);
  plan.task = [mission, model,
               shared = std::make_shared<const Sweep>(std::move(sweep))](std::size_t index) {
    const Subject& subject = shared->subjects[index % shared->subjects.size()];
    const Changes point = shared->grid.point(index / shared->subjects.size());
    return atPoint(point, [&] {
      return taskAt(*shared, subject, joined(shared->settings, point), mission, model);
    });
  };
  return plan;
}

}  // namespace swarmsmith
