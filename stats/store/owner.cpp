#include "stats/store/owner.hpp"

#include <fmt/core.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <random>

#include "core/text.hpp"

namespace swarmsmith {
namespace {

std::string hostName() {
  utsname names{};
  uname(&names);
  return static_cast<const char*>(names.nodename);
}

}  // namespace

std::string uniqueToken() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

std::string ownedName() { return fmt::format("{}@{}@{}", uniqueToken(), getpid(), hostName()); }

bool hasOwnerEnded(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, "@");
  if (parts.size() != 3 || parts[2] != hostName()) return false;
  const std::optional<pid_t> process = parseNumber<pid_t>(parts[1]);
  return process && kill(*process, 0) != 0 && errno == ESRCH;
}

}  // namespace swarmsmith
