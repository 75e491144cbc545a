#pragma once

#include "cli/command.hpp"
#include "design/study/variant.hpp"
#include "stats/store/store_file.hpp"

// For the commands that use a store.

namespace swarmsmith::cli {

Option whereOption();

/// For a `StoreWriter`.
void sayThatStoreIsBusy();

/// The rows that `--where` keeps. None is an error.
RowNumbers chosenRows(const Table& table, const Arguments& arguments, const std::string& what);

/// The store's definition of that name, or else a built-in or a file.
Source findSource(const StoreFile& store, const std::string& kind, const std::string& name);

}  // namespace swarmsmith::cli
