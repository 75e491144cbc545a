#include "stats/table/escape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <nlohmann/json.hpp>

#include "core/text.hpp"

namespace swarmsmith {

std::string csvField(std::string_view text) {
  const bool isFormula = trimmed(text).find_first_of("=+-@") == 0 && !parseNumber<double>(text);
  std::string field = isFormula ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  // Semicolons and tabs part the fields in some spreadsheets.
  return text.find_first_of("\",;\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

std::string jsonString(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string latexText(std::string_view text) {
  // A row that starts with a bracket or a star would be an argument of the \\ before it.
  static const std::map<char, std::string_view> kCommands{{'\\', "\\textbackslash{}"},
                                                          {'~', "\\textasciitilde{}"},
                                                          {'^', "\\textasciicircum{}"},
                                                          {'<', "\\textless{}"},
                                                          {'>', "\\textgreater{}"},
                                                          {'|', "\\textbar{}"},
                                                          {'"', "\\texttt{\"}"},
                                                          {'[', "{[}"},
                                                          {'*', "{*}"}};
  std::string escaped;
  for (const char letter : terminalText(text)) {
    if (std::string_view("&%$#_{}").find(letter) != std::string_view::npos) escaped += '\\';
    const auto command = kCommands.find(letter);
    escaped += command != kCommands.end() ? command->second : std::string_view(&letter, 1);
  }
  return escaped;
}

std::string terminalText(std::string_view text) {
  const auto isControl = [](unsigned char letter) { return std::iscntrl(letter) != 0; };
  return std::ranges::any_of(text, isControl) ? fmt::format("{:?}", text) : std::string(text);
}

}  // namespace swarmsmith
