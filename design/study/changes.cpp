#include "design/study/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/error.hpp"
#include "core/text.hpp"
#include "design/method.hpp"
#include "robots/noise_model.hpp"
#include "sim/mission/read_mission.hpp"

namespace swarmsmith {
namespace {

constexpr std::array<std::string_view, 4> kScopes{"mission", "model", "method", "controller"};

bool isAmong(std::string_view name, std::span<const std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

std::vector<std::string_view> keysOf(std::string_view scope) {
  if (scope == "mission") return missionKeys();
  if (scope == "model") return noiseModelKeys();
  if (scope == "method") return methodKeys();
  return {"nstates"};
}

/// The scope of a key without a prefix. Only `name` has several, and only a controller's flags end
/// in a digit.
std::string_view findScope(std::string_view head, const Scopes& used, std::string_view origin) {
  if (!head.empty() && std::isdigit(static_cast<unsigned char>(head.back())) != 0)
    return "controller";
  if (head == "name" && used.size() > 1) {
    throw InputError(
        R"({}: "name" is ambiguous; put one of these before it: mission., model., method.)",
        origin);
  }
  if (head == "name") return used.front();
  std::vector<std::string_view> allowed;
  for (const std::string_view scope : kScopes) {
    const std::vector<std::string_view> keys = keysOf(scope);
    if (isAmong(head, keys)) return scope;
    if (isAmong(scope, used)) allowed.insert(allowed.end(), keys.begin(), keys.end());
  }
  std::erase(allowed, "name");
  throw InputError("{}: unknown key {}; {}", origin, inQuotes(head), suggest(head, allowed));
}

}  // namespace

std::string Change::column() const {
  return scope == "mission" || scope == "method" ? key : fmt::format("{}.{}", scope, key);
}

Change readChange(std::string_view key, std::string_view value, std::string origin,
                  const Scopes& scopes) {
  std::vector<std::string_view> parts = split(trimmed(key), ".[]");
  const std::string_view head = parts.empty() ? "" : parts.front();
  const bool hasPrefix = isAmong(head, kScopes) && parts.size() > 1;
  const std::string_view scope = hasPrefix ? head : findScope(head, scopes, origin);
  if (hasPrefix) parts.erase(parts.begin());
  if (!isAmong(scope, scopes))
    throw InputError("{}: a {} setting has no effect here", origin, scope);
  return {std::string(scope), fmt::format("{}", fmt::join(parts, ".")), std::string(trimmed(value)),
          std::move(origin)};
}

Changes readChanges(std::string_view option, std::span<const std::string> assignments,
                    const Scopes& scopes) {
  Changes changes;
  for (const std::string_view assignment : assignments) {
    const std::string origin = fmt::format("{} {}", option, inQuotes(assignment));
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) throw InputError("{}: expected KEY=VALUE", origin);
    changes.push_back(
        readChange(assignment.substr(0, equals), assignment.substr(equals + 1), origin, scopes));
  }
  return joined({}, changes);
}

Changes joined(Changes first, const Changes& second) {
  for (const Change& change : second) {
    for (const Change& earlier : first) {
      if (earlier.scope != change.scope) continue;
      // Setting a whole table would undo an earlier change inside it.
      if (earlier.key == change.key || earlier.key.starts_with(change.key + '.'))
        throw InputError("{}: the key is already set by {}", change.origin, earlier.origin);
    }
    first.push_back(change);
  }
  return first;
}

Config changed(Config config, std::string_view scope, const Changes& changes) {
  for (const Change& change : changes) {
    if (change.scope == scope) config.set(change.key, change.value, change.origin);
  }
  return config;
}

std::vector<ControllerEdit> controllerEdits(const Changes& changes) {
  std::vector<ControllerEdit> edits;
  for (const Change& change : changes) {
    if (change.scope == "controller") edits.push_back({change.key, change.value, change.origin});
  }
  return edits;
}

}  // namespace swarmsmith
