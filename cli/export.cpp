#include <tbb/parallel_for.h>

#include <algorithm>
#include <set>

#include "cli/export_target.hpp"
#include "cli/stored.hpp"
#include "cli/threads.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/interruption.hpp"
#include "core/text.hpp"
#include "design/study/stored_designs.hpp"
#include "design/study/trials.hpp"
#include "stats/store/snapshot.hpp"

namespace swarmsmith::cli {
namespace {

namespace fs = std::filesystem;

bool takes(const ExportTarget& target, std::string_view option) {
  return std::ranges::count(target.options, option) > 0;
}

void refuseIdleOptions(const Arguments& arguments, const ExportTarget& target) {
  if (arguments.has("FILE") == arguments.has("--controller"))
    throw InputError("export: give either a store or --controller; see --help");
  for (const char* option : {"--mission", "--model", "--compiler", "--emulator"}) {
    if (arguments.isGiven(option) && !takes(target, option))
      throw InputError("{} has no effect on --target {}", option, target.name);
  }
  if (arguments.has("FILE") && arguments.has("--mission"))
    throw InputError(
        "--mission: each stored design is exported for its own; choose with --where mission=NAME");
  for (const char* option : {"--where", "--rounds", "--first-round"}) {
    if (!arguments.has("FILE") && arguments.isGiven(option))
      throw InputError("{} has no effect without a store", option);
  }
}

/// A sheet's scores are stored as those of the designs as they are, so only the model may change.
Changes readSettings(const Arguments& arguments, const ExportTarget& target) {
  Scopes scopes;
  if (!arguments.has("FILE")) scopes.emplace_back("controller");
  if (!arguments.has("FILE") && takes(target, "--mission")) scopes.emplace_back("mission");
  if (takes(target, "--model")) scopes.emplace_back("model");
  if (scopes.empty() && arguments.has("--set")) throw InputError("--set has no effect here");
  return readChanges("--set", arguments.all("--set"), scopes);
}

Shipment shipmentOf(const Arguments& arguments, Controller controller, MissionVariant mission,
                    ModelVariant model) {
  return {std::move(controller),
          std::move(mission),
          std::move(model),
          arguments.whole("--seed", 0, INT64_MAX),
          {arguments.find("--compiler").value_or(""), arguments.find("--emulator").value_or("")}};
}

/// That of `--model`, or else the one that the design was made under. A fixed controller has the
/// one that it was first assessed under.
Source storedModel(const Arguments& arguments, const StoreFile& store, const Table& designs,
                   const TrialSubject& subject) {
  if (arguments.has("--model")) return findSource(store, "model", arguments.text("--model"));
  const std::string own = designs.text("model_text", subject.design);
  return {"model", store.text(own.empty() ? toText(subject.cell.at("model_text")) : own),
          store.name()};
}

Source storedMission(const StoreFile& store, const TrialSubject& subject) {
  return {"mission", store.text(toText(subject.cell.at("mission_text"))), store.name()};
}

/// Those of `--mission` and `--model`, or else those of a stored design.
std::pair<MissionVariant, ModelVariant> findWorld(const Arguments& arguments,
                                                  const Changes& settings) {
  std::optional<Source> mission;
  if (arguments.has("--mission")) mission = Source::load("mission", arguments.text("--mission"));
  std::optional<Source> model;
  if (const std::optional<StoredDesign> design = findStoredDesign(arguments.text("--controller"))) {
    const StoreFile store = readStore(design->store);
    const Table designs = store.table("designs");
    const auto row = static_cast<std::uint32_t>(store.find("designs", design->id).value_or(0));
    const std::vector<TrialSubject> subjects = trialSubjects(store, designs, {row});
    if (!mission && subjects.size() != 1)
      throw InputError("the design has scores on {} missions; name one with --mission",
                       subjects.size());
    if (!mission) mission = storedMission(store, subjects.front());
    if (!subjects.empty() && !isExperimentFile(arguments.find("--mission").value_or("")))
      model = storedModel(arguments, store, designs, subjects.front());
  }
  if (!mission && std::ranges::count(settings, "mission", &Change::scope) > 0)
    throw InputError("--set: a mission's setting needs --mission");
  return {
      mission ? missionAt(*mission, settings) : nullptr,
      modelAt(model ? *model : Source::load("model", modelName(arguments, "--mission")), settings)};
}

void exportOne(const Arguments& arguments, const ExportTarget& target, const Changes& settings) {
  checkDistinctFiles(arguments, {"--controller", "--mission", "--out"});
  const fs::path out = arguments.text("--out");
  auto [mission, model] = takes(target, "--mission") ? findWorld(arguments, settings)
                                                     : std::pair<MissionVariant, ModelVariant>();
  const Shipment shipment = shipmentOf(
      arguments, findController(arguments.text("--controller"), controllerEdits(settings)),
      std::move(mission), std::move(model));
  std::string result;
  if (target.name == "argos" && out.extension() == ".argos") {
    result = writeLoneExperiment(shipment, out);
  } else if (target.extension.empty()) {
    const OutputFolder folder(out);
    result = target.write(shipment, folder.draft());
    folder.commit();
  } else {
    checkWritable(out);
    result = target.write(shipment, out);
  }
  fmt::print(stderr, "Wrote {}. {}\n", inQuotes(out.string()), result);
}

/// Each with its design's address, for messages.
std::vector<std::pair<Shipment, std::string>> shipmentsOf(const Arguments& arguments,
                                                          const StoreFile& store,
                                                          const Table& designs,
                                                          const std::vector<TrialSubject>& subjects,
                                                          const Changes& settings) {
  std::map<std::string, MissionVariant> missions;
  std::vector<std::pair<Shipment, std::string>> shipments;
  for (const TrialSubject& subject : subjects) {
    MissionVariant& mission = missions[toText(subject.cell.at("mission_text"))];
    if (!mission) mission = missionAt(storedMission(store, subject));
    shipments.emplace_back(
        shipmentOf(arguments,
                   parseController(store.text(toText(subject.cell.at("controller_text")))), mission,
                   modelAt(storedModel(arguments, store, designs, subject), settings)),
        addressText(addressAt(designs, subject.design), {}));
  }
  return shipments;
}

void writeInto(const fs::path& folder, const ExportTarget& target, const Shipment& shipment,
               const std::string& label, const std::string& address) {
  if (*InterruptionGuard::flag()) throw Interruption();
  try {
    target.write(shipment, folder / (label + std::string(target.extension)));
  } catch (const InputError& error) {
    throw InputError("{}: {}", inQuotes(address), error.what());
  } catch (const Interruption&) {
    throw;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", inQuotes(address), error.what()));
  }
}

void exportStored(const Arguments& arguments, const ExportTarget& target, const Changes& settings) {
  const StoreFile store = readStore(arguments.text("FILE"));
  const Table designs = store.table("designs");
  const RowNumbers rows = chosenRows(designs, arguments, "design");
  const std::vector<TrialSubject> subjects = trialSubjects(store, designs, rows);
  std::set<std::size_t> assessed;
  for (const TrialSubject& subject : subjects) assessed.insert(subject.design);
  if (assessed.size() < rows.size())
    throw InputError("{} of the designs have no score yet; finish their study first",
                     rows.size() - assessed.size());
  const auto firstRound = static_cast<int>(arguments.whole("--first-round", 1, limits::kTasks));
  const auto rounds = static_cast<int>(arguments.whole("--rounds", 1, limits::kRounds));
  const auto shipments = shipmentsOf(arguments, store, designs, subjects, settings);

  const OutputFolder folder(arguments.text("--out"));
  inParallel(arguments, [&] {
    tbb::parallel_for(
        std::size_t{0}, subjects.size(),
        [&](std::size_t index) {
          writeInto(folder.draft(), target, shipments[index].first, subjects[index].label,
                    shipments[index].second);
        },
        tbb::simple_partitioner());
  });
  writeFiles(folder.draft(), {{"run-sheet.csv", runSheet(subjects, firstRound, rounds,
                                                         arguments.whole("--seed", 0, INT64_MAX))},
                              {"key.csv", labelKey(subjects, designs)}});
  folder.commit();
  fmt::print(stderr,
             "Wrote {} controllers to {}{}. Fill in run-sheet.csv, and give it to `swarmsmith "
             "import`. Keep key.csv from whoever runs the robots.\n",
             subjects.size(), inQuotes(arguments.text("--out")),
             target.name == "epuck" ? ", and each passed its validation" : "");
}

void runExport(const Arguments& arguments) {
  const ExportTarget& target =
      exportTargets().at(arguments.choice("--target", namesOf(exportTargets())));
  refuseIdleOptions(arguments, target);
  const Changes settings = readSettings(arguments, target);
  // Ctrl-C then leaves no half-written folder.
  const InterruptionGuard guard;
  (arguments.has("FILE") ? exportStored : exportOne)(arguments, target, settings);
}

}  // namespace

Command exportCommand() {
  return {
      "export",
      "Write controllers for real e-pucks, AutoMoDe, ARGoS or Graphviz.",
      "  swarmsmith export --controller best.txt --mission foraging --target epuck --out robot\n"
      "  swarmsmith export paper.h5 --where budget=20000 --target epuck --out robots\n"
      "  swarmsmith export --controller best.txt --target dot --out best.dot",
      {{"FILE", "", "A store, whose designs are exported with a run sheet", Presence::kOptional,
        ""},
       {"--controller", "TEXT", "Instead: a controller string, file or stored design",
        Presence::kOptional, ""},
       {"--target", "NAME", "epuck, automode, argos or dot", Presence::kRequired, ""},
       {"--out", "PATH", "A new folder; for one controller as automode or dot, a file",
        Presence::kRequired, ""},
       whereOption(),
       {"--rounds", "N", "How often the sheet has each design run", Presence::kOptional, "1"},
       {"--first-round", "N", "To go on from an earlier sheet", Presence::kOptional, "1"},
       {"--mission", "MISSION", "For argos, and for when e-pucks stop [a stored design's own]",
        Presence::kOptional, ""},
       {"--model", "MODEL", "For argos [a stored design's or .argos file's own, or design]",
        Presence::kOptional, ""},
       setOption(),
       {"--seed", "N", "Of the sheet's order, and of ARGoS", Presence::kOptional, "1"},
       {"--compiler", "COMMAND", "Builds the e-puck's self-test [CXX, or g++]", Presence::kOptional,
        ""},
       {"--emulator", "COMMAND", "Runs it, if that is a cross-compiler", Presence::kOptional, ""},
       threadsOption()},
      runExport};
}

}  // namespace swarmsmith::cli
