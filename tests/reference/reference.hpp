#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "sim/engine.hpp"
#include "stats/moments.hpp"

// Measurements from other programs, for the tests and the benchmarks.

namespace swarmsmith::reference {

/// This folder.
std::filesystem::path folder();
/// IRIDIA's data, which is not part of the project and may be absent.
std::filesystem::path publishedFolder();

struct Record {
  std::map<std::string, std::string, std::less<>> fields;

  [[nodiscard]] const std::string& text(const std::string& column) const {
    return fields.at(column);
  }
  [[nodiscard]] double number(const std::string& column) const { return std::stod(text(column)); }
  [[nodiscard]] int whole(const std::string& column) const { return std::stoi(text(column)); }
  /// A field of numbers parted by spaces.
  [[nodiscard]] std::vector<double> numbers(const std::string& column) const;
  /// Such a field, cut into rows.
  [[nodiscard]] std::vector<std::vector<double>> table(const std::string& column, int width) const;
};

/// A CSV file without quotes.
std::vector<Record> readRecords(const std::filesystem::path& path);

/// A controller on a mission, with what it scores on ARGoS.
struct Case {
  int id = 0;
  Mission mission;
  NoiseModel model;
  Controller controller;
  double episodes = 0;
  double mean = 0;
  double sd = 0;

  /// With the seeds 1 to `count`.
  [[nodiscard]] std::vector<Episode> batch(std::size_t count) const;
};

/// How our scores for a case compare with ARGoS's.
struct Agreement {
  double difference = 0;
  double sd = 0;
  double standardError = 0;
  /// In standard deviations.
  double allowedBias = 0;

  Agreement(const Case& argos, const Moments& ours);
  [[nodiscard]] double z() const { return difference / standardError; }
  [[nodiscard]] double tolerance() const { return allowedBias * sd + 4 * standardError; }
};

/// Those of a folder's `cases.csv`, or none if it has no such file.
std::vector<Case> allCases(const std::filesystem::path& folder);

template <typename Architecture>
std::vector<Case> casesOf(const std::filesystem::path& folder) {
  std::vector<Case> cases = allCases(folder);
  std::erase_if(cases, [](const Case& each) {
    return !std::holds_alternative<Architecture>(each.controller);
  });
  return cases;
}

}  // namespace swarmsmith::reference
