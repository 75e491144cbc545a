#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "stats/table/value.hpp"

// What is added to a store. docs/store.md describes its tables.

namespace swarmsmith {

/// Raised when a store or its journal changes so that an earlier release would misread it.
inline constexpr std::int64_t kStoreFormatVersion = 1;

/// A row with an `id`, and the rows of other tables that belong to it. They are stored together,
/// unless the table has that id already.
struct Entry {
  std::string table;
  Row row;
  std::vector<std::pair<std::string, Row>> details{};
};

/// Consecutive episodes of one cell, which is a controller in one world.
struct ScoreBatch {
  Row cell;
  std::int64_t firstEpisode = 0;
  /// `seed`, `score` and any others.
  Columns columns;
};

/// Finished work. Adding it to a store again changes nothing.
struct Record {
  std::vector<Entry> entries;
  std::vector<ScoreBatch> batches;

  /// Returns the id by which rows refer to it.
  std::string addText(std::string text);
};

/// For the table `commands`, from which a report tells how to make the store again.
Record commandRecord(std::string commandLine, std::string studyText = "");

/// What a name stands for. It can stand for nothing else in the same store.
struct NamedDefinition {
  std::string kind;
  std::string name;
  std::string text;
};

/// Sixteen hexadecimal digits, which R and spreadsheets hold exactly, unlike 64-bit numbers.
std::string idOf(std::string_view text);
/// The same whichever types the fields have, and whether or not missing ones are listed.
std::string idOfRow(const Row& row);

}  // namespace swarmsmith
