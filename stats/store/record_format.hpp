#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "stats/store/record.hpp"

namespace swarmsmith {

/// The format version and the record in CBOR, behind their checksum.
std::string encodeRecord(const Record& record);

/// `origin` names the bytes in messages.
Record decodeRecord(std::string_view bytes, const std::string& origin);

}  // namespace swarmsmith
