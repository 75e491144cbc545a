#include "design/study/grid.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/digest.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "stats/table/value.hpp"

namespace swarmsmith {
namespace {

[[noreturn]] void failAsTooLarge(const Change& setting) {
  throw InputError("{}: this makes more than the limit of {} combinations", setting.origin,
                   limits::kTasks);
}

std::string valueAtShare(const Axis& axis, double share) {
  if (axis.interval)
    return fmt::format("{:.9g}", std::lerp(axis.interval->low, axis.interval->high, share));
  const auto position = static_cast<std::size_t>(share * static_cast<double>(axis.values.size()));
  return axis.values[std::min(position, axis.values.size() - 1)];
}

}  // namespace

Axis readAxis(const Change& change) {
  Axis axis{change, {}};
  if (change.value.find(':') == std::string::npos) {
    for (const std::string_view value : splitList(change.value))
      axis.values.emplace_back(trimmed(value));
    return axis;
  }
  std::vector<double> parts;
  for (const std::string_view part : split(change.value, ": "))
    parts.push_back(parseNumber<double>(part).value_or(NAN));
  const bool hasStep = parts.size() == 3;
  if (parts.size() == 2) parts.push_back(1);
  if (parts.size() != 3 || !std::isfinite(parts[0] + parts[1] + parts[2]) || parts[2] <= 0 ||
      parts[1] < parts[0]) {
    throw InputError("{}: expected from:to:step, three numbers with from <= to and step > 0",
                     change.origin);
  }
  if (!hasStep) return {change, {}, Range::real(parts[0], parts[1])};
  const double steps = std::floor((parts[1] - parts[0]) / parts[2] + 1e-9);
  if (steps >= limits::kTasks) failAsTooLarge(change);
  while (static_cast<double>(axis.values.size()) <= steps) {
    const double value = parts[0] + static_cast<double>(axis.values.size()) * parts[2];
    // Rounding must not leave 5e-17 where the steps cross 0.
    axis.values.push_back(fmt::format("{:.12g}", std::abs(value) < 1e-9 * parts[2] ? 0 : value));
  }
  return axis;
}

SettingGrid::SettingGrid(std::vector<Axis> axes, std::span<const Coupling> couplings,
                         std::optional<LatinHypercube> sample)
    : axes_(std::move(axes)) {
  checkAxes(sample.has_value());
  std::set<std::size_t> coupled;
  for (const Coupling& coupling : couplings) {
    for (const std::size_t axis : dimensions_.emplace_back(couple(coupling)).axes) {
      if (!coupled.insert(axis).second) {
        throw InputError("{}: {} is named twice; name all keys that go together in one list",
                         coupling.origin, axes_[axis].setting.column());
      }
    }
  }
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    if (!coupled.contains(axis)) dimensions_.push_back({{axis}, {}});
  }
  if (sample) {
    draw(*sample);
  } else {
    countCombinations();
  }
}

Changes SettingGrid::point(std::size_t index) const {
  Changes changes(axes_.size());
  std::size_t period = size_;
  for (const Dimension& dimension : dimensions_) {
    const std::size_t length = axes_[dimension.axes.front()].values.size();
    if (dimension.shares.empty()) period /= length;
    for (const std::size_t member : dimension.axes) {
      const Axis& axis = axes_[member];
      changes[member] = {axis.setting.scope, axis.setting.key,
                         dimension.shares.empty() ? axis.values[index / period % length]
                                                  : valueAtShare(axis, dimension.shares[index]),
                         axis.setting.origin};
    }
  }
  return changes;
}

SettingGrid::Dimension SettingGrid::couple(const Coupling& coupling) const {
  if (coupling.keys.size() < 2) throw InputError("{}: expected two or more keys", coupling.origin);
  Dimension dimension;
  for (const std::string& key : coupling.keys) {
    const std::string column =
        readChange(key, "", coupling.origin, {"mission", "model", "method", "controller"}).column();
    const auto axis =
        std::ranges::find(axes_, column, [](const Axis& each) { return each.setting.column(); });
    if (axis == axes_.end()) throw InputError("{}: {} is not varied", coupling.origin, column);
    dimension.axes.push_back(static_cast<std::size_t>(axis - axes_.begin()));
    const Axis& first = axes_[dimension.axes.front()];
    if (!first.interval && !axis->interval && first.values.size() != axis->values.size()) {
      throw InputError("{}: {} has {} values and {} has {}, so they cannot go together",
                       coupling.origin, first.setting.column(), first.values.size(), column,
                       axis->values.size());
    }
  }
  return dimension;
}

void SettingGrid::checkAxes(bool isSample) const {
  Changes settings;
  for (const Axis& axis : axes_) {
    settings = joined(std::move(settings), {axis.setting});
    if (axis.interval && !isSample) {
      throw InputError("{}: expected from:to:step; only a sweep with --latin can do without a step",
                       axis.setting.origin);
    }
    if (std::ranges::count(axis.values, "") > 0)
      throw InputError("{}: a value is empty", axis.setting.origin);
  }
}

void SettingGrid::countCombinations() {
  for (const Dimension& dimension : dimensions_) {
    const Axis& first = axes_[dimension.axes.front()];
    size_ *= first.values.size();
    if (size_ > limits::kTasks) failAsTooLarge(first.setting);
    std::set<std::uint64_t> seen;
    for (std::size_t position = 0; position < first.values.size(); ++position) {
      std::string values;
      for (const std::size_t axis : dimension.axes)
        values += toText(valueOf(axes_[axis].values[position])) + '\n';
      // Decimal commas, as in 0,1,0,2, end up here too.
      if (!seen.insert(digestOf(values)).second) {
        throw InputError("{}: the value {} comes twice", first.setting.origin,
                         inQuotes(first.values[position]));
      }
    }
  }
}

void SettingGrid::draw(const LatinHypercube& sample) {
  size_ = sample.points;
  for (Dimension& dimension : dimensions_) {
    // From the keys, so that the order of the options does not matter.
    std::uint64_t keys = 0;
    for (const std::size_t axis : dimension.axes) keys += digestOf(axes_[axis].setting.column());
    Random random(branchSeed(sample.seed, keys));
    for (std::size_t part = 0; part < size_; ++part) {
      dimension.shares.push_back((static_cast<double>(part) + random.uniform()) /
                                 static_cast<double>(size_));
    }
    random.shuffle(std::span(dimension.shares));
  }
}

std::string pointText(const Changes& point) {
  std::string text;
  for (const Change& change : point)
    text += fmt::format("{}{}={}", text.empty() ? " (at " : ", ", change.column(), change.value);
  return text.empty() ? text : text + ')';
}

}  // namespace swarmsmith
