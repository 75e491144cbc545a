#pragma once

// Stored designs on their way to real robots and back.

#include <cstdint>
#include <string>
#include <vector>

#include "stats/store/store_file.hpp"

namespace swarmsmith {

/// A design on a mission that it was made for.
struct TrialSubject {
  /// Eight letters that say nothing about it. They follow from the design, its controller and the
  /// mission, so a sheet needs no key, and fits no other store.
  std::string label;
  /// The design's row in `designs`.
  std::size_t design = 0;
  /// One of its stored cells on that mission, which has its labels and the ids of its texts.
  Row cell;
};

/// For those rows of `designs`, in the order of their labels.
std::vector<TrialSubject> trialSubjects(const StoreFile& store, const Table& designs,
                                        const RowNumbers& rows);

/// A CSV file with a row for each run, and nothing under `score`. Each round has every subject
/// once, in a random order, so that drift in the robots or the room falls on all alike.
std::string runSheet(const std::vector<TrialSubject>& subjects, int firstRound, int rounds,
                     std::uint64_t seed);

/// A CSV file that says which design each label stands for.
std::string labelKey(const std::vector<TrialSubject>& subjects, const Table& designs);

}  // namespace swarmsmith
