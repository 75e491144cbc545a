#include "stats/store/record.hpp"

#include <fmt/core.h>

#include "core/digest.hpp"

namespace swarmsmith {

std::string Record::addText(std::string text) {
  std::string id = idOf(text);
  entries.push_back({"texts", {{"id", id}, {"text", std::move(text)}}});
  return id;
}

Record commandRecord(std::string commandLine, std::string studyText) {
  Row row{{"command", std::move(commandLine)}, {"study", std::move(studyText)}};
  row["id"] = idOfRow(row);
  return {{{"commands", std::move(row)}}, {}};
}

std::string idOf(std::string_view text) { return fmt::format("{:016x}", digestOf(text)); }

std::string idOfRow(const Row& row) {
  std::string fields;
  for (const auto& [column, value] : row) {
    const std::string text = toText(value);
    if (!text.empty()) fields += fmt::format("{}={}:{}\n", column, text.size(), text);
  }
  return idOf(fields);
}

}  // namespace swarmsmith
