#include "report/page.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace swarmsmith {

std::string pageOf(const Json& data, std::initializer_list<std::string_view> scripts) {
  std::string page = fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>swarmsmith</title>\n<link rel=\"icon\" href=\"data:,\">\n<style>\n{}</style>\n"
      "<body>\n<noscript>This page needs JavaScript.</noscript>\n"
      "<script type=\"application/json\" id=\"data\">",
      webFile("page.css"));
  // Without this sign, nothing can end the element early.
  for (const char letter : jsonText(data))
    page += letter == '<' ? "\\u003c" : std::string_view(&letter, 1);
  page += "</script>\n";
  for (const std::string_view name : scripts) {
    const std::string_view script = webFile(name);
    if (script.empty())
      throw std::runtime_error(fmt::format("this swarmsmith was built without {}", name));
    page += fmt::format("<script>\n{}\n</script>\n", script);
  }
  return page;
}

}  // namespace swarmsmith
