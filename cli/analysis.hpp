#pragma once

#include <optional>

#include "cli/command.hpp"
#include "stats/analysis/question.hpp"
#include "stats/store/store_file.hpp"

// What `stats` and `report` share.

namespace swarmsmith::cli {

/// A command's own options, and those that say which scores to analyse and how.
std::vector<Option> withAnalysisOptions(std::vector<Option> own);

/// Nothing if FILE is to be read as CSV.
std::optional<StoreFile> openStore(const Arguments& arguments);
ScoreSet readScores(const Arguments& arguments, const std::optional<StoreFile>& store);
Question readQuestion(const Arguments& arguments, const ScoreSet& scores);

}  // namespace swarmsmith::cli
