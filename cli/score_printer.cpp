#include "cli/score_printer.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

namespace swarmsmith::cli {
namespace {

std::string toJson(const nlohmann::json& value) {
  return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

ScorePrinter::ScorePrinter(Format format, const Labels& labels) : format_(format) {
  if (format == Format::kTable) fmt::print("{:>8} {:>10} {:>12}\n", "episode", "seed", "score");
  if (format == Format::kCsv) fmt::print("episode,seed,score\n");
  if (format == Format::kJson) {
    fmt::print("{{\n");
    for (const auto& [key, value] : labels) fmt::print("  {}: {},\n", toJson(key), toJson(value));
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
    fmt::print("\n  ],\n  \"mean\": {},\n  \"sd\": {}\n}}\n", toJson(moments_.mean()),
               toJson(moments_.sd()));
  }
}

}  // namespace swarmsmith::cli
