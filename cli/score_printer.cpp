#include "cli/score_printer.hpp"

#include <fmt/core.h>

#include <cmath>

#include "stats/table/escape.hpp"

namespace swarmsmith::cli {
namespace {

std::string jsonNumber(double number) {
  return std::isfinite(number) ? fmt::format("{}", number) : "null";
}

}  // namespace

ScorePrinter::ScorePrinter(Format format, const Labels& labels) : format_(format) {
  if (format == Format::kTable) fmt::print("{:>8} {:>10} {:>12}\n", "episode", "seed", "score");
  if (format == Format::kCsv) fmt::print("episode,seed,score\n");
  if (format == Format::kJson) {
    fmt::print("{{\n");
    for (const auto& [key, value] : labels)
      fmt::print("  {}: {},\n", jsonString(key), jsonString(value));
    fmt::print("  \"episodes\": [");
  }
}

void ScorePrinter::add(std::uint64_t seed, double score) {
  if (format_ == Format::kTable) fmt::print("{:>8} {:>10} {:>12.12g}\n", episodes_, seed, score);
  if (format_ == Format::kCsv) fmt::print("{},{},{}\n", episodes_, seed, score);
  if (format_ == Format::kJson) {
    fmt::print("{}\n    {{\"episode\": {}, \"seed\": {}, \"score\": {}}}",
               episodes_ == 0 ? "" : ",", episodes_, seed, score);
  }
  ++episodes_;
  moments_.add(score);
}

void ScorePrinter::finish() const {
  if (format_ == Format::kTable && episodes_ > 1) {
    fmt::print("\nmean {:.6g}, sd {:.4g}, standard error {:.3g}\n", moments_.mean(), moments_.sd(),
               moments_.standardError());
  }
  if (format_ == Format::kJson) {
    fmt::print("\n  ],\n  \"mean\": {},\n  \"sd\": {}\n}}\n", jsonNumber(moments_.mean()),
               jsonNumber(moments_.sd()));
  }
}

}  // namespace swarmsmith::cli
