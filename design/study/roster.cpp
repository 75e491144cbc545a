#include "design/study/roster.hpp"

#include <algorithm>
#include <set>

#include "core/builtins.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "design/study/stored_designs.hpp"
#include "sim/generator/mg1.hpp"

namespace swarmsmith {
namespace {

namespace fs = std::filesystem;

/// A mistake inside a file that an item names is reported with that item's place.
template <typename Load>
auto blaming(const ConfigValue& item, Load load) {
  try {
    return load();
  } catch (const InputError& error) {
    if (std::string_view(error.what()).starts_with(item.origin())) throw;
    item.fail(error.what());
  }
}

/// A list, or one item alone.
std::vector<ConfigValue> itemsOf(const ConfigValue& list) {
  return list.itemsOrOne(limits::kVariants);
}

Change changeAt(const std::string& key, const ConfigValue& value, const std::string& kind,
                const fs::path& folder) {
  std::string text = value.isText() ? value.text() : value.inlineText();
  if (key.ends_with("grammar")) text = locateSource("grammar", text, folder);
  return readChange(key, text, value.place(), {kind});
}

SettingGrid readGrid(const ConfigValue& item, const std::string& kind, const fs::path& folder) {
  std::vector<Axis> axes;
  if (const std::optional<ConfigValue> vary = item.find("vary")) {
    for (const auto& [key, values] : vary->leaves()) {
      if (values.isText()) {
        axes.push_back(readAxis(readChange(key, values.text(), values.place(), {kind})));
        continue;
      }
      Axis& axis = axes.emplace_back(Axis{readChange(key, "", values.place(), {kind}), {}});
      for (const ConfigValue& value : values.items(1, limits::kVariants))
        axis.values.push_back(changeAt(key, value, kind, folder).value);
    }
  }
  std::vector<Coupling> couplings;
  if (const std::optional<ConfigValue> together = item.find("together")) {
    Coupling& coupling = couplings.emplace_back(Coupling{{}, together->place()});
    for (const ConfigValue& key : together->items(2, limits::kVariants))
      coupling.keys.push_back(key.text());
  }
  return SettingGrid(std::move(axes), couplings);
}

Source readVariantSource(const ConfigValue& item, const std::string& kind, const fs::path& folder) {
  item.allowKeys({"name", kind, "set", "vary", "together"});
  Source source = Source::load(kind, item.at(kind).text(), folder);
  if (const std::optional<ConfigValue> name = item.find("name"))
    source.changes.push_back({kind, "name", name->inlineText(), name->place()});
  if (const std::optional<ConfigValue> set = item.find("set")) {
    if (!item.find("name"))
      item.fail(fmt::format("a {} with `set` needs a `name` of its own", kind));
    for (const auto& [key, value] : set->leaves())
      source.changes.push_back(changeAt(key, value, kind, folder));
  }
  return source;
}

/// Fills a roster, and keeps its members apart.
template <typename Member>
class RosterReader {
 public:
  using Make = Member (*)(const Source&, const Changes&);

  RosterReader(Roster<Member>& roster, std::string kind, Make make, const fs::path& folder)
      : roster_(&roster), kind_(std::move(kind)), make_(make), folder_(&folder) {}

  void read(const ConfigValue& item) {
    blaming(item, [&] {
      if (item.isText()) {
        add(item, Source::load(kind_, item.text(), *folder_), SettingGrid());
      } else {
        const Source source = readVariantSource(item, kind_, *folder_);
        add(item, source, readGrid(item, kind_, *folder_));
      }
    });
  }

  void add(const ConfigValue& item, const Source& source, const SettingGrid& grid) {
    if (roster_->members.size() + grid.size() > limits::kVariants)
      item.fail(fmt::format("this makes more than the limit of {} {}s", limits::kVariants, kind_));
    roster_->definitions.push_back(source.definition());
    for (std::size_t index = 0; index < grid.size(); ++index) {
      const Changes point = grid.point(index);
      const Member& member =
          roster_->members.emplace_back(atPoint(point, [&] { return make_(source, point); }));
      if (member->name != roster_->definitions.back().name) item.fail("a name cannot be varied");
      claim(item, member->name, member->settings);
    }
  }

  void claim(const ConfigValue& item, const std::string& name, const Row& settings) {
    if (!taken_.emplace(name, idOfRow(settings)).second) {
      item.fail(fmt::format("the {} {} is listed twice; give each its own `name`", kind_,
                            inQuotes(name)));
    }
  }

 private:
  Roster<Member>* roster_;
  std::string kind_;
  Make make_;
  const fs::path* folder_;
  std::set<std::pair<std::string, std::string>> taken_;
};

void readGenerated(const ConfigValue& item, RosterReader<MissionVariant>& reader) {
  item.allowKeys({"generator", "count", "seed", "balanced"});
  constexpr std::array<std::string_view, 1> kGenerators{"mg1"};
  static_cast<void>(item.at("generator").choice(kGenerators));
  const auto count = static_cast<std::uint64_t>(item.at("count").integer(1, limits::kVariants));
  const std::uint64_t seed = item.seedOr("seed", 1);
  const std::optional<ConfigValue> balanced = item.find("balanced");
  for (std::uint64_t index = 0; index < count; ++index) {
    std::optional<mg1::MissionClass> kind;
    if (balanced && balanced->boolean())
      kind = static_cast<mg1::MissionClass>(index % mg1::kClassNames.size());
    auto [name, text] = mg1::generate(seed, index, kind);
    reader.add(item, {"mission", std::move(text), std::move(name)}, SettingGrid());
  }
}

FixedControllers readFixed(const ConfigValue& item, const fs::path& folder) {
  item.allowKeys({"name", "controllers"});
  FixedControllers fixed{item.at("name").text(), {}};
  for (const ConfigValue& controller : itemsOf(item.at("controllers"))) {
    const std::string text = controller.text();
    const std::string found = looksLikeController(text) ? text : (folder / text).string();
    fixed.texts.push_back(blaming(controller, [&] { return toText(findController(found)); }));
  }
  return fixed;
}

}  // namespace

Roster<MissionVariant> readMissions(const ConfigValue& list, const fs::path& folder) {
  Roster<MissionVariant> roster;
  RosterReader<MissionVariant> reader(roster, "mission", missionAt, folder);
  for (const ConfigValue& item : itemsOf(list)) {
    if (!item.isText() && item.find("generator")) {
      readGenerated(item, reader);
    } else {
      reader.read(item);
    }
  }
  return roster;
}

Roster<ModelVariant> readModels(const ConfigValue& list, const fs::path& folder) {
  Roster<ModelVariant> roster;
  RosterReader<ModelVariant> reader(roster, "model", modelAt, folder);
  for (const ConfigValue& item : itemsOf(list)) reader.read(item);
  return roster;
}

MethodRoster readMethods(const ConfigValue& list, const fs::path& folder) {
  MethodRoster roster;
  RosterReader<MethodVariant> reader(roster, "method", methodAt, folder);
  for (const ConfigValue& item : itemsOf(list)) {
    if (item.isText() || !item.find("controllers")) {
      reader.read(item);
      continue;
    }
    const auto& [name, texts] = roster.fixed.emplace_back(readFixed(item, folder));
    reader.claim(item, name, {});
    roster.definitions.push_back({"method", name,
                                  texts.size() == 1 ? "# One controller, in every run.\n"
                                                    : "# A controller for each run.\n"});
    for (std::size_t index = 0; index < texts.size(); ++index)
      roster.definitions.push_back(
          {"controller", fmt::format("{} {}", name, index + 1), texts[index]});
  }
  return roster;
}

std::string ownModelOf(const ConfigValue& missions, const fs::path& folder) {
  std::vector<std::string> names;
  for (const ConfigValue& item : itemsOf(missions)) {
    const std::optional<ConfigValue> name = item.isText() ? item : item.find("mission");
    names.push_back(name ? name->text() : "a generated mission");
  }
  return blaming(missions, [&] { return ownModelOf(names, folder); });
}

Roster<EngineVariant> readEngines(const ConfigValue& list, const fs::path& folder) {
  Roster<EngineVariant> roster;
  for (const ConfigValue& item : itemsOf(list)) {
    const EngineVariant engine = blaming(item, [&] { return engineNamed(item.text(), folder); });
    if (std::ranges::count(roster.definitions, engine->name, &NamedDefinition::name) > 0)
      item.fail(fmt::format("the engine {} is listed twice", inQuotes(engine->name)));
    roster.members.push_back(engine);
    roster.definitions.push_back(definitionOf(engine));
  }
  return roster;
}

}  // namespace swarmsmith
