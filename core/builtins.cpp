#include "core/builtins.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace swarmsmith {

std::string loadSource(std::string_view kind, const std::string& nameOrPath) {
  const std::vector<Builtin> builtins = builtinsOf(kind);
  for (const Builtin& builtin : builtins) {
    if (builtin.name == nameOrPath) return std::string(builtin.text);
  }
  std::error_code ignored;
  if (!std::filesystem::exists(nameOrPath, ignored)) {
    throw InputError(
        "{} is neither a file nor a built-in {}; {}", inQuotes(nameOrPath), kind,
        suggest(std::filesystem::path(nameOrPath).filename().string(), namesOf(builtins)));
  }
  return readTextFile(nameOrPath);
}

std::string locateSource(std::string_view kind, const std::string& nameOrPath,
                         const std::filesystem::path& folder) {
  const bool isBuiltin = std::ranges::count(builtinsOf(kind), nameOrPath, &Builtin::name) > 0;
  return isBuiltin ? nameOrPath : (folder / nameOrPath).string();
}

}  // namespace swarmsmith
