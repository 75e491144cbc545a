#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "controllers/controller.hpp"
#include "core/config.hpp"

namespace swarmsmith::cli {

/// The `--set key=value` options, sorted by the mission, model, method or controller that they
/// change.
class Overrides {
 public:
  /// Those of one `option`. A key outside the `scopes` is an error.
  void add(std::string_view option, const std::vector<std::string>& assignments,
           const std::vector<std::string_view>& scopes);

  /// A built-in or a file of that kind, with the changes made.
  [[nodiscard]] Config load(std::string_view kind, const std::string& nameOrPath) const;
  [[nodiscard]] std::vector<ControllerEdit> controllerEdits() const;

 private:
  struct Change {
    std::string_view scope;
    std::string key;
    std::string value;
    std::string origin;
  };

  std::vector<Change> changes_;
};

}  // namespace swarmsmith::cli
