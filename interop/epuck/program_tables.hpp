#pragma once

#include <optional>
#include <string>
#include <vector>

#include "controllers/controller.hpp"
#include "controllers/network/program.hpp"
#include "interop/epuck/onboard/program.hpp"

namespace swarmsmith {

/// A controller as a robot holds it.
struct ProgramTables {
  explicit ProgramTables(const Controller& controller);

  /// It points into these tables.
  [[nodiscard]] onboard::Program program() const;
  /// The file that defines `onboard::kProgram`.
  [[nodiscard]] std::string source() const;

  ModuleSettings settings = kStandardModules;
  std::vector<onboard::StateEntry> states;
  std::vector<onboard::ExitEntry> exits;
  std::vector<NodeShape> shapes;
  std::vector<onboard::NodeEntry> nodes;
  std::optional<NetworkProgram> network;
};

}  // namespace swarmsmith
