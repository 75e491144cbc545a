#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "controllers/controller.hpp"
#include "stats/store/store_file.hpp"

namespace swarmsmith {

struct StoredDesign {
  std::string id;
  /// As a task's.
  Row address;
  std::string controllerText;
  /// The path of the store that has it.
  std::string store{};
};

/// The columns of `designs` that make up an address, with the four positional ones first.
std::vector<std::string> addressColumns(const Table& designs);
Row addressAt(const Table& designs, std::size_t row);
/// `mission/method/budget/run`, and `/key=value` for each of the `extras` that it has.
std::string addressText(const Row& address, std::span<const std::string> extras);
/// With all that it has.
std::string fullAddressText(const Row& address);
/// The extras that tell these designs apart.
std::vector<std::string> distinguishingColumns(const Table& designs, const RowNumbers& rows);

/// In the order of their addresses.
std::vector<StoredDesign> storedDesigns(const StoreFile& store, const Table& designs,
                                        RowNumbers rows);

/// The design at `FILE.h5:mission/method/budget/run`; nothing if the text names no store.
std::optional<StoredDesign> findStoredDesign(const std::string& text);

/// A stored design, or whatever `loadController` takes.
Controller findController(const std::string& text, const std::vector<ControllerEdit>& edits = {});

}  // namespace swarmsmith
