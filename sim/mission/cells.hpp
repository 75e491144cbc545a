#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "sim/mission/geometry.hpp"

namespace swarmsmith {

/// Square cells over a rectangle, numbered line by line. Points outside belong to the nearest cell.
class Cells {
 public:
  Cells() = default;

  /// Cells at least `smallestM` wide, and not many more of them than `items`.
  Cells(const Rectangle& bounds, double smallestM, std::size_t items) : origin_(bounds.lowest()) {
    const auto count = static_cast<double>(items);
    widthM_ = std::max({smallestM, std::sqrt(bounds.size.x * bounds.size.y / count),
                        std::max(bounds.size.x, bounds.size.y) / count});
    perM_ = 1 / widthM_;
    columns_ = static_cast<int>(bounds.size.x * perM_) + 1;
    lines_ = static_cast<int>(bounds.size.y * perM_) + 1;
  }

  [[nodiscard]] std::size_t count() const { return at(0, lines_); }
  [[nodiscard]] int column(double x) const { return along(x - origin_.x, columns_); }
  [[nodiscard]] int line(double y) const { return along(y - origin_.y, lines_); }
  [[nodiscard]] double bottomOf(int line) const { return origin_.y + line * widthM_; }
  [[nodiscard]] std::size_t at(int column, int line) const {
    const int cell = line * columns_ + column;
    return static_cast<std::size_t>(cell);
  }
  [[nodiscard]] std::size_t at(Point point) const { return at(column(point.x), line(point.y)); }

 private:
  [[nodiscard]] int along(double offsetM, int cells) const {
    return std::clamp(static_cast<int>(offsetM * perM_), 0, cells - 1);
  }

  Point origin_;
  double widthM_ = 1;
  double perM_ = 1;
  int columns_ = 1;
  int lines_ = 1;
};

}  // namespace swarmsmith
