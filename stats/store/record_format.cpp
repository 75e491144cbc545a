#include "stats/store/record_format.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

// NOLINTBEGIN(readability-identifier-naming): the library looks for these names.
template <>
struct nlohmann::adl_serializer<std::monostate> {
  static void to_json(nlohmann::json& /*json*/, std::monostate /*value*/) {}
  static void from_json(const nlohmann::json& /*json*/, std::monostate& /*value*/) {}
};

/// As the position of its type, and its value.
template <typename... Types>
struct nlohmann::adl_serializer<std::variant<Types...>> {
  static void to_json(nlohmann::json& json, const std::variant<Types...>& variant) {
    std::visit([&](const auto& value) { json = nlohmann::json::array({variant.index(), value}); },
               variant);
  }
  static void from_json(const nlohmann::json& json, std::variant<Types...>& variant) {
    variant = std::array<std::variant<Types...>, sizeof...(Types)>{Types()...}.at(json.at(0));
    std::visit([&](auto& value) { json.at(1).get_to(value); }, variant);
  }
};
// NOLINTEND(readability-identifier-naming)

namespace swarmsmith {

// NOLINTBEGIN(misc-use-internal-linkage): they are found by argument-dependent lookup.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Entry, table, row, details)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoreBatch, cell, firstEpisode, columns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, entries, batches)
// NOLINTEND(misc-use-internal-linkage)

std::string encodeRecord(const Record& record) {
  std::string body;
  nlohmann::json::to_cbor({{"format_version", kStoreFormatVersion}, {"record", record}}, body);
  return idOf(body) + body;
}

Record decodeRecord(std::string_view bytes, const std::string& origin) {
  const std::string_view body = bytes.substr(std::min(bytes.size(), idOf("").size()));
  if (!bytes.starts_with(idOf(body))) {
    throw InputError("{} is damaged; delete it, and the work in it will be done again",
                     inQuotes(origin));
  }
  const nlohmann::json json = nlohmann::json::from_cbor(body);
  if (json.at("format_version") > kStoreFormatVersion)
    throw InputError("{} needs a newer swarmsmith", inQuotes(origin));
  return json.at("record").get<Record>();
}

}  // namespace swarmsmith
