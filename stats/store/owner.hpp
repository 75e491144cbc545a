#pragma once

#include <string>
#include <string_view>

namespace swarmsmith {

/// Sixteen hexadecimal digits that no other call returns, on any machine.
std::string uniqueToken();

/// A unique name for a file that tells which process made it: `TOKEN@PID@HOST`.
std::string ownedName();

/// Whether that process ran on this machine and has ended. Hosts can share a name, so nothing but
/// time may be lost by believing it.
bool hasOwnerEnded(std::string_view name);

}  // namespace swarmsmith
