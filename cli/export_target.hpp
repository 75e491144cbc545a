#pragma once

#include <filesystem>
#include <optional>

#include "cli/simulation.hpp"
#include "interop/epuck/epuck_export.hpp"

namespace swarmsmith::cli {

/// A controller to export, with the world that it is for, where that is known.
struct Shipment {
  Controller controller;
  MissionVariant mission;
  ModelVariant model;
  std::uint64_t seed = 0;
  Toolchain toolchain;
};

struct ExportTarget {
  std::string_view name;
  /// Of its file. Empty if it is a folder.
  std::string_view extension;
  /// Those of `--mission`, `--model`, `--compiler` and `--emulator` that have an effect.
  std::vector<std::string_view> options;
  /// A folder exists already. Returns a sentence for the user.
  std::string (*write)(const Shipment&, const std::filesystem::path&);
};

const std::vector<ExportTarget>& exportTargets();

/// The `.argos` file at `path`, with its plug-in in a folder beside it.
std::string writeLoneExperiment(const Shipment& shipment, const std::filesystem::path& path);

}  // namespace swarmsmith::cli
