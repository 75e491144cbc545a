#pragma once

#include <cstdio>
#include <optional>
#include <string>

#include "stats/analysis/findings.hpp"
#include "stats/table/printer.hpp"

namespace swarmsmith {

struct PrintOptions {
  TableFormat format = TableFormat::kAligned;
  /// The only table to print. CSV can hold only one, and has the first by default.
  std::optional<std::string> sheet = std::nullopt;
  /// In JSON, a single finding is otherwise an object.
  bool isAlwaysList = false;
};

/// Where the format has no room for sentences, they go to `notes`.
void printFindings(const Findings& findings, const PrintOptions& options, std::FILE* out,
                   std::FILE* notes);

}  // namespace swarmsmith
