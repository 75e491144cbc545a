#include "interop/argos/xml.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace swarmsmith {

std::vector<XmlElement> XmlElement::children() const {
  std::vector<XmlElement> elements;
  for (const pugi::xml_node child : node_.children()) {
    if (child.type() == pugi::node_element) elements.emplace_back(child, *file_);
  }
  return elements;
}

std::optional<XmlElement> XmlElement::find(const char* child) const {
  const pugi::xml_node found = node_.child(child);
  return found.empty() ? std::nullopt : std::optional(XmlElement(found, *file_));
}

XmlElement XmlElement::at(const char* child) const {
  if (const std::optional<XmlElement> found = find(child)) return *found;
  fail(fmt::format("it has no <{}>", child));
}

std::string XmlElement::text(const char* attribute) const {
  if (!has(attribute)) fail(fmt::format("the attribute {} is missing", attribute));
  return node_.attribute(attribute).value();
}

std::vector<double> XmlElement::numbers(const char* attribute, std::size_t count) const {
  const std::string written = text(attribute);
  std::vector<double> values;
  for (const std::string_view word : split(written, ", \t\r\n"))
    values.push_back(parseNumber<double>(word).value_or(NAN));
  const bool isFinite =
      std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
  if (!isFinite || (count != 0 && values.size() != count)) {
    const std::string several = count == 0 ? "numbers" : fmt::format("{} numbers", count);
    fail(fmt::format("{}: found {}, expected {}", attribute, inQuotes(written),
                     count == 1 ? "a number" : several));
  }
  return values;
}

double XmlElement::number(const char* attribute, const Range& allowed) const {
  const double value = numbers(attribute, 1).front();
  if (!allowed.contains(value))
    fail(fmt::format("{}: found {}, expected {}", attribute, value, allowed.describe()));
  return value;
}

std::vector<std::string> XmlElement::attributesBesides(
    std::initializer_list<std::string_view> known) const {
  std::vector<std::string> others;
  for (const pugi::xml_attribute attribute : node_.attributes()) {
    if (std::ranges::count(known, attribute.name()) == 0)
      others.push_back(fmt::format("{} of <{}>", attribute.name(), name()));
  }
  return others;
}

std::string XmlElement::place() const {
  return fmt::format("{}: <{}>", file_->placeOf(node_.offset_debug()), name());
}

void XmlElement::fail(std::string_view problem) const {
  throw InputError("{}: {}", place(), problem);
}

XmlFile::XmlFile(std::string path)
    : path_(std::move(path)), text_(readTextFile(path_, limits::kArgosFileBytes)) {
  const pugi::xml_parse_result result = document_.load_buffer(text_.data(), text_.size());
  if (result.status != pugi::status_ok)
    throw InputError("{}: this is not XML: {}", placeOf(result.offset), result.description());
}

std::string XmlFile::placeOf(std::ptrdiff_t offset) const {
  const std::string_view before =
      std::string_view(text_).substr(0, static_cast<std::size_t>(offset));
  return fmt::format("{}:{}", path_, 1 + std::ranges::count(before, '\n'));
}

}  // namespace swarmsmith
