#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "stats/store/hdf5_file.hpp"
#include "stats/store/record.hpp"
#include "stats/table/table.hpp"

namespace swarmsmith {

/// One version of a store, as a file that nobody else is writing.
class StoreFile {
 public:
  /// Refuses a file that is no store, or a newer one. Messages call it `name`.
  StoreFile(const std::filesystem::path& path, Hdf5File::Mode mode, const std::string& name);

  /// Tells it from other stores that had its path.
  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Hdf5File& hdf5() const { return file_; }

  /// Not for `texts` and `scores`, which can be large.
  [[nodiscard]] Table table(const std::string& name) const {
    return table(name, file_.columnNames(name));
  }
  [[nodiscard]] Table table(const std::string& name, const std::vector<std::string>& columns) const;
  [[nodiscard]] std::string text(const std::string& id) const;
  [[nodiscard]] std::optional<std::string> definition(const std::string& kind,
                                                      const std::string& name) const;
  /// Whether it has all these names. One that it defines otherwise is an error.
  [[nodiscard]] bool agreesWith(std::span<const NamedDefinition> definitions) const;

  /// The position of the row with that id.
  [[nodiscard]] std::optional<std::size_t> find(const std::string& table,
                                                const std::string& id) const;
  /// By the cell's position. A cell has its episodes from 0 on, without a gap.
  [[nodiscard]] const std::vector<std::int64_t>& episodeCounts() const { return countEpisodes(); }

  void define(std::span<const NamedDefinition> definitions);
  /// Adds what is new. False if some episodes had to be left out, because they would leave a gap.
  bool add(const Record& record);
  /// Adds records of the journal, and returns those that it now holds in full. Nothing if one has
  /// vanished: then a later version of the store has it, and this one is out of date.
  std::optional<std::vector<std::filesystem::path>> absorb(
      std::vector<std::filesystem::path> records);

  void close() { file_.close(); }

 private:
  using Positions = std::unordered_map<std::uint64_t, std::size_t>;
  using NewRows = std::map<std::string, std::vector<Row>>;

  [[nodiscard]] Positions& positionsIn(const std::string& table) const;
  [[nodiscard]] std::vector<std::int64_t>& countEpisodes() const;
  /// Its position, and whether it is new.
  std::pair<std::size_t, bool> insert(const std::string& table, const Row& row, NewRows& rows);

  std::string name_;
  Hdf5File file_;
  std::string id_;
  mutable std::map<std::string, Positions> positions_;
  mutable std::optional<std::vector<std::int64_t>> episodeCounts_;
};

}  // namespace swarmsmith
