#include "interop/epuck/epuck_export.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/version.hpp"
#include "interop/epuck/onboard/agreement.hpp"
#include "interop/epuck/recording.hpp"
#include "interop/kit.hpp"
#include "interop/process.hpp"

namespace swarmsmith {
namespace {

/// Fewer ticks than this would prove too little.
constexpr int kFewestCheckedTicks = 500;

/// The program runs a second longer than the mission, so that the command to stop is sent.
std::string robotXml(const Deployment& deployment) {
  return fmt::format(R"(<?xml version="1.0"?>
<argos-configuration>
  <framework>
    <!-- The program exits after this many seconds, which must outlast the ticks below. -->
    <experiment length="{}" ticks_per_second="{}" random_seed="0"/>
  </framework>
  <controllers>
    <swarmsmith_controller id="swarmsmith">
      <actuators>
        <epuck_wheels implementation="default"/>
        <epuck_range_and_bearing implementation="default" data_size="4"/>
      </actuators>
      <sensors>
        <epuck_proximity implementation="default" calibrated="true"/>
        <epuck_light implementation="default" calibrated="true"/>
        <epuck_ground implementation="default" calibrated="true"/>
        <epuck_range_and_bearing implementation="default" data_size="4" calibrated="true"/>
      </sensors>
      <params ticks="{}" listens="{}"/>
    </swarmsmith_controller>
  </controllers>
</argos-configuration>
)",
                     deployment.ticks / epuck::kTicksPerSecond + 1, epuck::kTicksPerSecond,
                     deployment.ticks, deployment.listens);
}

std::string recordText(const SelfTestData& data, const Toolchain& toolchain,
                       const std::string& verdict, const std::string& coverage) {
  return fmt::format(
      "Validated by swarmsmith {}, with {}{}.\n\n{}\n\n"
      "The exported code was fed the raw readings, packets and random draws of simulated robots. "
      "In\n"
      "every tick it ran the same module and sent the same payload as they did, with wheel speeds\n"
      "within {} cm/s of theirs and within the motors' {} cm/s. After the mission it stood still.\n"
      "{} of the {} takes end early, at a tick that the simulator's fixed-point rounding decides.\n"
      "The devices, their calibration, the adapter and epuck.xml are not covered.\n\n{}",
      kVersion, toolchain.compiler.empty() ? "the default compiler" : toolchain.compiler,
      toolchain.emulator.empty() ? "" : " under " + toolchain.emulator, verdict,
      onboard::kToleranceCmps, onboard::kTopSpeedCmps, data.shortenedTakes, data.takes, coverage);
}

}  // namespace

std::string runSelfTest(const std::filesystem::path& folder, const Toolchain& toolchain) {
  Invocation make{
      {"make", "--silent", "--no-print-directory", "check", "EMULATOR=" + toolchain.emulator},
      folder,
      std::chrono::minutes(10)};
  if (!toolchain.compiler.empty()) make.words.push_back("CXX=" + toolchain.compiler);
  const ProcessOutput output = runProcess(make, "the export is not validated");
  std::filesystem::remove(folder / "self-test");
  for (const std::string_view line : split(output.out, "\n")) {
    if (line.starts_with("Passed: ")) return std::string(line);
  }
  throw std::runtime_error("the export is not validated: its self-test gave no verdict" +
                           output.excerpt());
}

std::string exportForEpuck(const Controller& controller, const Deployment& deployment,
                           const std::filesystem::path& folder, const Toolchain& toolchain) {
  const ProgramTables tables(controller);
  const SelfTestData data = recordSelfTest(controller, tables);
  if (data.ticks < kFewestCheckedTicks) {
    throw std::runtime_error(
        fmt::format("the export cannot be validated: the controller magnifies rounding errors so "
                    "much that only {} ticks can be compared, of the {} needed",
                    data.ticks, kFewestCheckedTicks));
  }
  writeFiles(folder, epuckKit());
  writeFiles(folder, {{"controller.txt", toText(controller) + '\n'},
                      {"program.cpp", tables.source()},
                      {"epuck.xml", robotXml(deployment)},
                      {"recording.txt", data.text}});
  const std::string verdict = runSelfTest(folder, toolchain);
  writeFiles(folder,
             {{"validation.txt", recordText(data, toolchain, verdict,
                                            describeCoverage(controller, tables, data.deeds))}});
  return fmt::format("{} It exercised {}.", verdict, summariseCoverage(tables, data.deeds));
}

}  // namespace swarmsmith
