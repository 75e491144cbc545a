#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "stats/store/store_file.hpp"

namespace swarmsmith {

/// The columns that every cell has, and that say what it is.
inline constexpr std::array<std::string_view, 8> kCellLabels{
    "mission", "method", "budget", "run", "model", "engine", "design_model", "design_engine"};

/// The engine of scores that were measured and imported, and what stands for their model's file.
inline constexpr std::string_view kMeasuredEngine = "imported";
inline constexpr std::string_view kMeasuredModelText = "measured = true\n";

/// The columns of `cells` or `designs` that hold the value of a setting.
std::vector<std::string> settingColumns(const Table& table);

/// The columns of `cells` that users see: its labels, and then its settings.
std::vector<std::string> labelColumns(const Table& cells);

/// Those of the columns in which the rows differ. Fixed controllers have no design model or engine,
/// which alone is no difference.
std::vector<std::string> varyingLabels(const Table& table, const RowNumbers& rows,
                                       std::span<const std::string> among);

/// Calls `visit` on the rows of `scores` that belong to those cells, in that order and by episode,
/// a few thousand at a time.
void forEachScoreBatch(const StoreFile& store, const RowNumbers& cells,
                       const std::vector<std::string>& columns,
                       const std::function<void(std::size_t cell, const Columns&)>& visit);

}  // namespace swarmsmith
