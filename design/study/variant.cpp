#include "design/study/variant.hpp"

#include "core/builtins.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "sim/mission/read_mission.hpp"
#include "sim/objective/read_objective.hpp"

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
  std::string text = loadSource(kind, origin);
  return {std::move(kind), std::move(text), std::move(origin)};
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
  Config config = source.config(settings);
  Mission mission = readMission(config);
  dropReplacedObjective(config);
  return variantOf(source, settings, config.canonicalText(), std::move(mission));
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

EngineVariant engineNamed(const std::string& name) {
  std::unique_ptr<Engine> engine = makeEngine(name);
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
