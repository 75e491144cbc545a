#include "cli/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/error.hpp"
#include "core/text.hpp"
#include "design/method.hpp"
#include "robots/noise_model.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith::cli {
namespace {

constexpr std::array<std::string_view, 4> kScopes{"mission", "model", "method", "controller"};

bool isAmong(std::string_view name, std::span<const std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

std::vector<std::string_view> keysOf(std::string_view scope) {
  if (scope == "mission") return missionKeys();
  if (scope == "model") return noiseModelKeys();
  if (scope == "method") {
    static const std::vector<std::string_view> kKeys = methodKeys();
    return kKeys;
  }
  return {"nstates"};
}

/// The scope of a key without a prefix. Only a controller's flags end in a digit.
std::string_view findScope(std::string_view head, const std::vector<std::string_view>& used,
                           std::string_view origin) {
  if (!head.empty() && std::isdigit(static_cast<unsigned char>(head.back())) != 0)
    return "controller";
  // Listing a method's keys takes a millisecond, and none is a mission's or a model's too.
  for (const std::string_view scope : {"mission", "model"}) {
    if (head != "name" && isAmong(head, keysOf(scope))) return scope;
  }
  std::vector<std::string_view> owners;
  std::vector<std::string_view> allowed;
  for (const std::string_view scope : kScopes) {
    const std::vector<std::string_view> keys = keysOf(scope);
    if (isAmong(head, keys)) owners.push_back(scope);
    if (isAmong(scope, used)) allowed.insert(allowed.end(), keys.begin(), keys.end());
  }
  std::erase(allowed, "name");
  if (owners.empty()) {
    throw InputError("{}: unknown key {}; {}", origin, inQuotes(head), suggest(head, allowed));
  }
  if (owners.size() > 1) {
    throw InputError("{}: {} is ambiguous; put one of these before it: {}.", origin, inQuotes(head),
                     fmt::join(owners, "., "));
  }
  return owners.front();
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

void Overrides::add(std::string_view option, const std::vector<std::string>& assignments,
                    const std::vector<std::string_view>& scopes) {
  for (const std::string_view assignment : assignments) {
    const std::string origin = fmt::format("{} {}", option, inQuotes(assignment));
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) throw InputError("{}: expected KEY=VALUE", origin);
    std::string_view key = trimmed(assignment.substr(0, equals));
    const std::string_view head = key.substr(0, key.find_first_of(".["));

    const auto* prefix = std::ranges::find(kScopes, head);
    const bool hasPrefix = prefix != kScopes.end() && head != key;
    const std::string_view scope = hasPrefix ? *prefix : findScope(head, scopes, origin);
    if (hasPrefix) key.remove_prefix(head.size() + 1);
    if (!isAmong(scope, scopes)) {
      throw InputError("{}: a {} setting has no effect {}", origin, scope,
                       option == "--set" ? "on this command" : "here");
    }
    for (const Change& earlier : changes_) {
      if (earlier.scope == scope && earlier.key == key) {
        throw InputError("{}: the key is already set by {}", origin, earlier.origin);
      }
    }
    changes_.push_back(
        {scope, std::string(key), std::string(trimmed(assignment.substr(equals + 1))), origin});
  }
}

Config Overrides::load(std::string_view kind, const std::string& nameOrPath) const {
  Config config = Config::load(kind, nameOrPath);
  for (const Change& change : changes_) {
    if (change.scope == kind) config.set(change.key, change.value, change.origin);
  }
  return config;
}

std::vector<ControllerEdit> Overrides::controllerEdits() const {
  std::vector<ControllerEdit> edits;
  for (const Change& change : changes_) {
    if (change.scope == "controller") edits.push_back({change.key, change.value, change.origin});
  }
  return edits;
}

}  // namespace swarmsmith::cli
