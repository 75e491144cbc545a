#include "design/study/variant.hpp"

#include <algorithm>

#include "core/builtins.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "interop/external/external_engine.hpp"
#include "sim/mission/read_mission.hpp"
#include "stats/store/scores.hpp"

namespace swarmsmith {
namespace {

template <typename Thing>
auto variantOf(const Source& source, const Changes& settings, std::string text, Thing thing) {
  std::string name = thing.name;
  return std::make_shared<const Variant<Thing>>(Variant<Thing>{
      std::move(name), settingsRow(settings, source.kind), std::move(text), std::move(thing)});
}

}  // namespace

Source Source::load(std::string kind, const std::string& nameOrPath,
                    const std::filesystem::path& folder) {
  std::string origin = locateSource(kind, nameOrPath, folder);
  if (kind != "method" && isExperimentFile(origin))
    return ofExperiment(std::move(kind), readExperiment(origin), origin);
  std::string text = loadSource(kind, origin);
  return {std::move(kind), std::move(text), std::move(origin)};
}

Source Source::ofExperiment(std::string kind, const Experiment& experiment,
                            const std::string& path) {
  std::string text = kind == "mission" ? experiment.missionText : experiment.modelText;
  // Lines in messages are those of the translation.
  return {std::move(kind), std::move(text), path + ", as `show` prints it"};
}

Config Source::config(const Changes& settings) const {
  return changed({text, origin}, kind, joined(changes, settings));
}

NamedDefinition Source::definition(Changes settings) const {
  std::erase_if(settings, [](const Change& change) { return change.key != "name"; });
  const auto named = [&](const auto& variant) {
    return NamedDefinition{kind, variant->name, variant->text};
  };
  if (kind == "mission") return named(missionAt(*this, settings));
  return kind == "model" ? named(modelAt(*this, settings)) : named(methodAt(*this, settings));
}

MissionVariant missionAt(const Source& source, const Changes& settings) {
  Mission mission = resolveMission(source.config(settings));
  std::string text = mission.text;
  return variantOf(source, settings, std::move(text), std::move(mission));
}

ModelVariant modelAt(const Source& source, const Changes& settings) {
  const Config config = source.config(settings);
  NoiseModel model = readNoiseModel(config);
  return variantOf(source, settings, config.canonicalText(), std::move(model));
}

MethodVariant methodAt(const Source& source, const Changes& settings) {
  Method method = readMethod(source.config(settings));
  std::string text = method.definition;
  return variantOf(source, settings, std::move(text), std::move(method));
}

std::string ownModelOf(std::span<const std::string> missions, const std::filesystem::path& folder) {
  const auto noiseOf = [&](const std::string& name) {
    NoiseModel model = modelAt(Source::load("model", name, folder))->thing;
    model.name.clear();
    return model;
  };
  if (std::ranges::none_of(missions, isExperimentFile)) return "design";
  const auto modelOf = [](const std::string& mission) {
    return isExperimentFile(mission) ? mission : "design";
  };
  const NoiseModel first = noiseOf(modelOf(missions.front()));
  for (const std::string& mission : missions.subspan(1)) {
    if (noiseOf(modelOf(mission)) != first) {
      throw InputError("{} and {} come with different noise; name the model to use",
                       inQuotes(missions.front()), inQuotes(mission));
    }
  }
  return first == noiseOf("design") ? "design" : missions.front();
}

EngineVariant engineNamed(const std::string& nameOrPath, const std::filesystem::path& folder) {
  std::vector<std::string_view> names = namesOf(allEngines());
  std::string name = nameOrPath;
  std::unique_ptr<Engine> engine;
  if (std::ranges::count(names, name) > 0) {
    engine = makeEngine(name);
  } else {
    std::ranges::copy(namesOf(builtinsOf("engine")), std::back_inserter(names));
    const bool isBuiltin = std::ranges::count(names, name) > 0;
    const std::string path = locateSource("engine", nameOrPath, folder);
    std::error_code ignored;
    if (!isBuiltin && !std::filesystem::exists(path, ignored))
      throw InputError("unknown engine {}, and no such file; {}", inQuotes(name),
                       suggest(name, names));
    const Config config = Config::load("engine", path);
    name = config.name();
    if (name == kMeasuredEngine || std::ranges::count(allEngines(), name, &EngineInfo::name) > 0)
      config.root().fail(
          fmt::format("the name {} is taken; give the engine another `name`", inQuotes(name)));
    engine = readExternalEngine(config, std::filesystem::path(path).parent_path());
  }
  std::string text = fmt::format("revision = {:?}\n", engine->revision());
  using Named = Variant<std::unique_ptr<Engine>>;
  return std::make_shared<Named>(Named{name, {}, std::move(text), std::move(engine)});
}

NamedDefinition definitionOf(const EngineVariant& engine) {
  return {"engine", engine->name, engine->text};
}

Row settingsRow(const Changes& settings, std::string_view scope) {
  Row row;
  for (const Change& setting : settings) {
    // A name is a column already.
    if (setting.scope != scope || setting.key == "name") continue;
    if (setting.key.find('/') != std::string::npos) {
      throw InputError("{}: a column's name cannot hold a slash; pick the item by its position",
                       setting.origin);
    }
    // However a list or a table is spaced, it is one value.
    const bool isCompound = setting.value.find_first_of("[{") == 0 && scope != "controller";
    row[setting.column()] =
        isCompound ? Config("v = " + setting.value, setting.origin).root().at("v").inlineText()
                   : valueOf(setting.value);
  }
  return row;
}

}  // namespace swarmsmith
