#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace swarmsmith {

/// A file `configs/<kind>s/<name>.*`, compiled into the program.
struct Builtin {
  std::string_view kind;
  std::string_view name;
  std::string_view text;

  /// The comment on its first line.
  [[nodiscard]] std::string_view summary() const { return text.substr(2, text.find('\n') - 2); }
};

std::span<const Builtin> allBuiltins();

/// The text of the built-in of that kind and name, or else of that file.
std::string loadSource(std::string_view kind, const std::string& nameOrPath);

/// A built-in's name as it is, and a path as it counts from `folder`.
std::string locateSource(std::string_view kind, const std::string& nameOrPath,
                         const std::filesystem::path& folder);

inline std::vector<Builtin> builtinsOf(std::string_view kind) {
  std::vector<Builtin> found;
  for (const Builtin& builtin : allBuiltins()) {
    if (builtin.kind == kind) found.push_back(builtin);
  }
  return found;
}

}  // namespace swarmsmith
