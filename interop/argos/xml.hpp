#pragma once

#include <initializer_list>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/range.hpp"

namespace swarmsmith {

class XmlFile;

/// Reading is strict: what is missing or malformed is an `InputError` with the file and the line.
class XmlElement {
 public:
  XmlElement(pugi::xml_node node, const XmlFile& file) : node_(node), file_(&file) {}

  [[nodiscard]] std::string_view name() const { return node_.name(); }
  [[nodiscard]] std::vector<XmlElement> children() const;
  /// The first of that name, as ARGoS takes it.
  [[nodiscard]] std::optional<XmlElement> find(const char* child) const;
  [[nodiscard]] XmlElement at(const char* child) const;

  [[nodiscard]] bool has(const char* attribute) const {
    return !node_.attribute(attribute).empty();
  }
  [[nodiscard]] std::string text(const char* attribute) const;
  [[nodiscard]] std::string textOr(const char* attribute, const char* fallback) const {
    return node_.attribute(attribute).as_string(fallback);
  }
  /// Parted by commas or spaces. A `count` of 0 allows any number of them.
  [[nodiscard]] std::vector<double> numbers(const char* attribute, std::size_t count = 0) const;
  [[nodiscard]] double number(const char* attribute, const Range& allowed) const;
  [[nodiscard]] double numberOr(const char* attribute, double fallback,
                                const Range& allowed) const {
    return has(attribute) ? number(attribute, allowed) : fallback;
  }

  /// Its other attributes, each as `name of <element>`.
  [[nodiscard]] std::vector<std::string> attributesBesides(
      std::initializer_list<std::string_view> known) const;

  /// The file, the line and the element, as messages name them.
  [[nodiscard]] std::string place() const;
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  pugi::xml_node node_;
  const XmlFile* file_;
};

class XmlFile {
 public:
  explicit XmlFile(std::string path);

  [[nodiscard]] XmlElement root() const { return {document_.document_element(), *this}; }
  [[nodiscard]] std::string placeOf(std::ptrdiff_t offset) const;

 private:
  std::string path_;
  std::string text_;
  pugi::xml_document document_;
};

}  // namespace swarmsmith
