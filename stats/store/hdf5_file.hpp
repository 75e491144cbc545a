#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "stats/table/value.hpp"

namespace swarmsmith {

/// An HDF5 file of tables. A table is a group, and a column a compressed list in it. One thread at
/// a time may use HDF5, whatever the file.
class Hdf5File {
 public:
  enum class Mode : std::uint8_t { kRead, kUpdate, kCreate };

  /// Messages call it `name`.
  Hdf5File(const std::filesystem::path& path, Mode mode, std::string name);

  /// Missing unless the root has it, as a single whole number or text.
  [[nodiscard]] Value attribute(const std::string& name) const;
  void setAttribute(const std::string& name, const Value& value);

  /// A table that was never added to has no columns and no rows.
  [[nodiscard]] std::vector<std::string> columnNames(const std::string& table) const;
  [[nodiscard]] std::size_t rowCount(const std::string& table) const;
  [[nodiscard]] Values read(const std::string& table, const std::string& column, std::size_t first,
                            std::size_t count) const;

  /// For a column that must have this type.
  template <typename Field>
  [[nodiscard]] std::vector<Field> readAs(const std::string& table, const std::string& column,
                                          std::size_t first, std::size_t count) const {
    Values values = read(table, column, first, count);
    auto* fields = std::get_if<std::vector<Field>>(&values);
    if (fields == nullptr) failAsDamaged(table + "/" + column + " has the wrong type");
    return std::move(*fields);
  }

  /// Calls `visit(first, count)` on ranges of rows that are small enough to read at once.
  template <typename Visit>
  void inBlocks(const std::string& table, const std::string& column, Visit visit) const {
    const std::size_t rows = rowCount(table);
    const std::size_t step = rows == 0 ? 1 : blockRows(table + "/" + column);
    for (std::size_t first = 0; first < rows; first += step)
      visit(first, std::min(step, rows - first));
  }

  /// Columns that only the file or only the new rows have are missing in the others. A column
  /// becomes wider, or text, as the new rows need.
  void append(const std::string& table, const Columns& columns);

  /// Reports a failure to write, which the destructor cannot.
  void close();

  [[noreturn]] void failAsDamaged(std::string_view problem) const;

 private:
  /// Owns one of HDF5's identifiers.
  class Handle {
   public:
    explicit Handle(std::int64_t id = -1) : id_(id) {}
    Handle(Handle&& other) noexcept : id_(other.release()) {}
    Handle& operator=(Handle&& other) noexcept {
      std::swap(id_, other.id_);
      return *this;
    }
    ~Handle();

    std::int64_t operator*() const { return id_; }
    std::int64_t release() { return std::exchange(id_, -1); }

   private:
    std::int64_t id_;
  };

  std::int64_t check(std::int64_t status) const;
  [[nodiscard]] Handle own(std::int64_t id) const { return Handle(check(id)); }
  [[nodiscard]] Handle textType(std::size_t bytes) const;

  [[nodiscard]] std::int64_t dataset(const std::string& path) const;
  [[nodiscard]] std::size_t lengthOf(const std::string& path) const;
  [[nodiscard]] std::size_t blockRows(const std::string& path) const;
  /// The range in the file and in memory.
  [[nodiscard]] std::pair<Handle, Handle> select(const std::string& path, std::size_t first,
                                                 std::size_t count) const;
  void create(const std::string& path, const Handle& type, std::size_t rows);
  void write(const std::string& path, std::size_t first, const Values& values);
  void rewriteAsText(const std::string& table, const std::string& column, std::size_t bytes);
  void makeRoom(const std::string& table, const std::string& column, const Values& values);

  std::string name_;
  Handle file_;
  /// They stay open, so that HDF5 keeps their chunks in its cache.
  mutable std::map<std::string, Handle> datasets_;
};

}  // namespace swarmsmith
