#pragma once

#include "cli/command.hpp"
#include "design/study/plan.hpp"

// What `study` and `sweep` do once they have a plan.

namespace swarmsmith::cli {

/// `--store`, `--shard` and `--dry-run`.
std::vector<Option> withCampaignOptions(std::vector<Option> own);

/// Does what the store lacks: alone, as a shard, or as a rank under mpirun.
void runCampaign(const Plan& plan, const Arguments& arguments, const std::string& studyText = "");

}  // namespace swarmsmith::cli
