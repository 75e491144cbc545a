#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "controllers/network/network.hpp"
#include "controllers/state_machine/state_machine.hpp"
#include "controllers/tree/tree.hpp"

namespace swarmsmith {

/// Drives open-loop, blind to everything. For probing the physics; it has no text format.
struct ConstantWheels {
  double leftMps = 0;
  double rightMps = 0;

  bool operator==(const ConstantWheels&) const = default;
};

/// Control software of any architecture.
using Controller = std::variant<StateMachine, BehaviourTree, Network, ConstantWheels>;

/// A new value for one of a controller's flags, such as `rwm0`.
struct ControllerEdit {
  std::string flag;
  std::string value;
  /// Names the edit in messages.
  std::string origin;
};

/// Whether the text starts as a controller does, unlike a path or TOML.
bool looksLikeController(std::string_view text);

/// `origin` names the text in messages.
Controller parseController(std::string_view text, const std::string& origin = "controller",
                           const std::vector<ControllerEdit>& edits = {});

/// A controller string, a file that holds one, or `file:3` for a line of a file.
Controller loadController(const std::string& textOrPath,
                          const std::vector<ControllerEdit>& edits = {});

/// What `parseController` reads back.
std::string toText(const Controller& controller);

/// In plain words, with the parts that can never run marked.
std::string describe(const Controller& controller);

/// All that it may come to use.
Senses sensesOf(const Controller& controller);

}  // namespace swarmsmith
