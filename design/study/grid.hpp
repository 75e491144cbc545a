#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/range.hpp"
#include "design/study/changes.hpp"

namespace swarmsmith {

/// A setting with the values that it takes.
struct Axis {
  Change setting;
  std::vector<std::string> values;
  /// In place of `values`, for a Latin hypercube.
  std::optional<Range> interval = std::nullopt;
};

/// The change's value is `a,b,c`, `from:to:step` or `from:to`.
Axis readAxis(const Change& change);

/// Keys that take their first values together, then their second, and so on.
struct Coupling {
  std::vector<std::string> keys;
  std::string origin;
};

/// Each axis is cut into `points` equal parts, and each part has one point.
struct LatinHypercube {
  std::size_t points = 0;
  std::uint64_t seed = 0;
};

/// Points in the space of some settings: every combination of their values, or a sample.
class SettingGrid {
 public:
  /// Without axes, it has one point that changes nothing.
  explicit SettingGrid(std::vector<Axis> axes = {}, std::span<const Coupling> couplings = {},
                       std::optional<LatinHypercube> sample = std::nullopt);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Changes point(std::size_t index) const;

 private:
  /// Axes that move together.
  struct Dimension {
    std::vector<std::size_t> axes;
    /// For a sample: how far along it each point lies, from 0 to 1.
    std::vector<double> shares;
  };

  [[nodiscard]] Dimension couple(const Coupling& coupling) const;
  void checkAxes(bool isSample) const;
  void countCombinations();
  void draw(const LatinHypercube& sample);

  std::vector<Axis> axes_;
  std::vector<Dimension> dimensions_;
  std::size_t size_ = 1;
};

/// ` (at key=value, ...)`, for the end of a message; empty for no changes.
std::string pointText(const Changes& point);

/// Returns what `make` does, and adds the point to the message of a mistake.
template <typename Make>
auto atPoint(const Changes& point, Make make) {
  try {
    return make();
  } catch (const InputError& error) {
    throw InputError("{}{}", error.what(), pointText(point));
  }
}

}  // namespace swarmsmith
