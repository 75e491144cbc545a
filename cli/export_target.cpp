#include "cli/export_target.hpp"

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/notes.hpp"
#include "interop/argos/write_experiment.hpp"
#include "interop/external/external_engine.hpp"
#include "interop/formats/automode.hpp"
#include "interop/formats/dot.hpp"

namespace swarmsmith::cli {
namespace {

namespace fs = std::filesystem;

std::string writeForEpuck(const Shipment& shipment, const fs::path& folder) {
  constexpr int kUsualTicks = 120 * epuck::kTicksPerSecond;
  if (!shipment.mission)
    note("without --mission, the robots stop after 120 s; `ticks` in epuck.xml changes that");
  return exportForEpuck(shipment.controller,
                        shipment.mission ? shipment.mission->thing.ticks : kUsualTicks, folder,
                        shipment.toolchain);
}

std::string writeForAutomode(const Shipment& shipment, const fs::path& path) {
  writeTextFile(path, toAutomode(shipment.controller));
  return automodeUsage(shipment.controller, "it");
}

std::string experimentOf(const Shipment& shipment, const fs::path& library) {
  if (!shipment.mission) throw InputError("--target argos needs --mission");
  const NoiseModel& model = shipment.model->thing;
  if (!model.ranges.empty())
    note("the model is a family, so the file has the member that --seed draws");
  return experimentXml(shipment.mission->thing, model.member(shipment.seed),
                       portableSeed(shipment.seed), library);
}

std::string writeForArgos(const Shipment& shipment, const fs::path& folder) {
  writeFiles(folder, {{"experiment.argos", experimentOf(shipment, kPluginLibrary)}});
  writeFiles(folder, pluginFiles(shipment.controller));
  return "In it, run `make`, and then `argos3 -c experiment.argos`.";
}

std::string writeDot(const Shipment& shipment, const fs::path& path) {
  writeTextFile(path, toDot(shipment.controller));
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
  writeTextFile(path, xml);
  folder.commit();
  return fmt::format("Run `make` in {} beside it, and then `argos3 -c` on it from its own folder.",
                     plugin);
}

}  // namespace swarmsmith::cli
