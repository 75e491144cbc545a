#pragma once

#include <string>

#include "stats/analysis/question.hpp"

namespace swarmsmith {

class StoreFile;

/// One HTML file about the question's scores. Without the `store` that they came from, it has
/// nothing on designs and controllers. `command` is what made the report.
std::string reportPage(const Question& question, const StoreFile* store, const std::string& title,
                       const std::string& command);

}  // namespace swarmsmith
