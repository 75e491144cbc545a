#include "cli/export_target.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/notes.hpp"
#include "interop/argos/write_experiment.hpp"
#include "interop/formats/automode.hpp"
#include "interop/formats/dot.hpp"

namespace swarmsmith::cli {
namespace {

namespace fs = std::filesystem;

void writeNew(const fs::path& path, const std::string& text) {
  checkNothingLost(path, text);
  writeTextFile(path, text);
}

std::string writeForEpuck(const Shipment& shipment, const fs::path& folder) {
  Deployment deployment;
  if (shipment.mission) {
    deployment = {shipment.mission->thing.ticks, shipment.mission->thing.radioRangeM > 0};
  } else {
    note("without --mission, the robots stop after 120 s");
  }
  if (!deployment.listens)
    note("in the mission no message arrives, so the robots will ignore theirs too");
  return exportForEpuck(shipment.controller, deployment, folder, shipment.toolchain);
}

std::string writeForAutomode(const Shipment& shipment, const fs::path& path) {
  writeNew(path, toAutomode(shipment.controller));
  return automodeUsage(shipment.controller, "it");
}

std::string experimentOf(const Shipment& shipment, const fs::path& library) {
  if (!shipment.mission) throw InputError("--target argos needs --mission");
  const NoiseModel& model = shipment.model->thing;
  if (!model.ranges.empty())
    note("the model is a family, so the file has the member that --seed draws");
  return experimentXml(shipment.mission->thing, model.member(shipment.seed), shipment.seed,
                       library);
}

std::string writeForArgos(const Shipment& shipment, const fs::path& folder) {
  writeFiles(folder, {{"experiment.argos", experimentOf(shipment, kPluginLibrary)}});
  writeFiles(folder, pluginFiles(shipment.controller));
  return "In it, run `make`, and then `argos3 -c experiment.argos`.";
}

std::string writeDot(const Shipment& shipment, const fs::path& path) {
  writeNew(path, toDot(shipment.controller));
  return "Graphviz draws it: `dot -Tpdf -O FILE`.";
}

}  // namespace

const std::vector<ExportTarget>& exportTargets() {
  static const std::vector<ExportTarget> kTargets{
      {"epuck", "", {"--mission", "--compiler", "--emulator"}, writeForEpuck},
      {"automode", ".txt", {}, writeForAutomode},
      {"argos", "", {"--mission", "--model"}, writeForArgos},
      {"dot", ".dot", {}, writeDot}};
  return kTargets;
}

std::string writeLoneExperiment(const Shipment& shipment, const fs::path& path) {
  const std::string plugin = path.stem().string() + "-plugin";
  const std::string xml = experimentOf(shipment, fs::path(plugin) / kPluginLibrary);
  checkWritable(path);
  const OutputFolder folder(path.parent_path() / plugin);
  writeFiles(folder.draft(), pluginFiles(shipment.controller));
  writeNew(path, xml);
  folder.commit();
  return fmt::format("Run `make` in {} beside it, and then `argos3 -c` on it from its own folder.",
                     plugin);
}

}  // namespace swarmsmith::cli
