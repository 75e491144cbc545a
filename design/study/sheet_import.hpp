#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stats/store/store_file.hpp"

namespace swarmsmith {

/// What a filled run sheet adds to a store.
struct SheetImport {
  std::vector<NamedDefinition> definitions;
  Record record;
  std::size_t added = 0;
  /// Scores that an earlier import has stored.
  std::size_t known = 0;
  std::size_t blank = 0;
};

struct SheetOptions {
  /// What the store is to call the scores.
  std::string model;
  std::optional<char> decimalMark;
  bool acceptsOutliers = false;
};

/// Any row that is unmatched, repeated or at odds with the store is an error. `origin` names the
/// text in messages.
SheetImport readRunSheet(std::string text, const std::string& origin, const StoreFile& store,
                         const SheetOptions& options);

}  // namespace swarmsmith
