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
  Record record;
  Row row{{"command_text", record.addText(std::move(commandLine))}};
  if (!studyText.empty()) row["study_text"] = record.addText(std::move(studyText));
  row["id"] = idOfRow(row);
  record.entries.push_back({"commands", std::move(row)});
  return record;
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
