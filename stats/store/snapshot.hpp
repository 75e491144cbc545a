#pragma once

#include <filesystem>

#include "stats/store/store_file.hpp"

namespace swarmsmith {

/// Opens a store to read all that it holds now, with the work that waits in its journal. It writes
/// nothing beside the store, and studies can go on meanwhile.
StoreFile readStore(const std::filesystem::path& path);

}  // namespace swarmsmith
