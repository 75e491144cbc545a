#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "controllers/controller.hpp"
#include "core/config.hpp"

namespace swarmsmith {

/// A new value for a setting, as `--set KEY=VALUE` gives it.
struct Change {
  /// `mission`, `model`, `method` or `controller`.
  std::string scope;
  /// A dotted path inside the scope.
  std::string key;
  std::string value;
  /// Names the change in messages.
  std::string origin;

  /// Its column in a store: the key, with a prefix if it is a model's or a controller's.
  [[nodiscard]] std::string column() const;
};

using Changes = std::vector<Change>;
using Scopes = std::vector<std::string_view>;

/// A key's prefix may be left out where that is unambiguous. A key outside the `scopes` is an
/// error.
Change readChange(std::string_view key, std::string_view value, std::string origin,
                  const Scopes& scopes);
/// From the `KEY=VALUE` texts of an option.
Changes readChanges(std::string_view option, std::span<const std::string> assignments,
                    const Scopes& scopes);

/// Both lists. Two changes to one key are an error.
Changes joined(Changes first, const Changes& second);

/// With the changes of that scope made.
Config changed(Config config, std::string_view scope, const Changes& changes);
std::vector<ControllerEdit> controllerEdits(const Changes& changes);

}  // namespace swarmsmith
