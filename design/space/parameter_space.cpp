#include "design/space/parameter_space.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace swarmsmith {

double roundInto(const Range& range, double value, int digits) {
  double scale = 1;
  for (int digit = 0; digit < digits && !range.whole; ++digit) scale *= 10;
  return std::clamp(std::round(value * scale) / scale, range.low, range.high) + 0.0;
}

double drawUniform(const Range& range, int digits, Random& random) {
  if (range.whole) return std::floor(random.uniform(range.low, range.high + 1));
  return roundInto(range, random.uniform(range.low, range.high), digits);
}

bool Parameter::accepts(double value, const Configuration& earlier) const {
  return isCategorical() ? std::ranges::count(choices, value) > 0
                         : rangeGiven(earlier).contains(value);
}

bool Parameter::isActive(const Configuration& earlier) const {
  if (!activation) return true;
  const std::optional<double>& parent = earlier[activation->parent];
  return parent && std::ranges::find(activation->values, *parent) != activation->values.end();
}

Range Parameter::rangeGiven(const Configuration& earlier) const {
  Range given = range;
  if (!ceiling) return given;
  if (const std::optional<double>& parent = earlier[ceiling->parent]) {
    given.high = std::clamp(*parent + ceiling->offset, range.low, range.high);
  }
  return given;
}

std::size_t ParameterSpace::add(Parameter parameter) {
  const std::size_t position = parameters.size();
  if ((parameter.activation && parameter.activation->parent >= position) ||
      (parameter.ceiling && parameter.ceiling->parent >= position)) {
    throw std::invalid_argument(parameter.name + " depends on a later parameter");
  }
  if (parameter.activation) parameters[parameter.activation->parent].hasDependents = true;
  if (parameter.ceiling) parameters[parameter.ceiling->parent].hasDependents = true;
  parameters.push_back(std::move(parameter));
  return position;
}

int ParameterSpace::dimensions() const {
  const auto fixed = std::ranges::count_if(parameters, &Parameter::isFixed);
  return std::max(1, static_cast<int>(std::ssize(parameters) - fixed));
}

std::string ParameterSpace::findProblem(const Configuration& configuration) const {
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Parameter& parameter = parameters[index];
    const std::optional<double>& value = configuration[index];
    if (value.has_value() != parameter.isActive(configuration)) {
      return fmt::format("it {} {}", value ? "cannot have" : "lacks", parameter.name);
    }
    if (value && !parameter.accepts(*value, configuration)) {
      return fmt::format("{} is {}, but must be {}", parameter.name, *value,
                         parameter.isCategorical()
                             ? fmt::format("one of {}", fmt::join(parameter.choices, ", "))
                             : parameter.rangeGiven(configuration).describe());
    }
  }
  return allows(configuration) ? "" : "it has too many nodes of one kind";
}

Configuration ParameterSpace::lowest() const {
  Configuration configuration(parameters.size());
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Parameter& parameter = parameters[index];
    if (!parameter.isActive(configuration)) continue;
    configuration[index] =
        parameter.isCategorical() ? std::ranges::min(parameter.choices) : parameter.range.low;
  }
  return configuration;
}

Configuration ParameterSpace::sample(Random& random) const {
  while (true) {
    Configuration configuration(parameters.size());
    repair(configuration, 0, random);
    if (allows(configuration)) return configuration;
  }
}

double ParameterSpace::draw(std::size_t parameter, const Configuration& earlier,
                            Random& random) const {
  const Parameter& drawn = parameters[parameter];
  return drawn.isCategorical() ? random.pick(drawn.choices)
                               : drawUniform(drawn.rangeGiven(earlier), digits, random);
}

void ParameterSpace::repair(Configuration& configuration, std::size_t changed,
                            Random& random) const {
  for (std::size_t index = changed; index < parameters.size(); ++index) {
    const Parameter& parameter = parameters[index];
    std::optional<double>& value = configuration[index];
    if (!parameter.isActive(configuration)) {
      value.reset();
    } else if (!value || (parameter.ceiling && !parameter.accepts(*value, configuration))) {
      value = draw(index, configuration, random);
    }
  }
}

std::vector<std::size_t> ParameterSpace::freeParameters(const Configuration& configuration) const {
  std::vector<std::size_t> positions;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (configuration[index] && !parameters[index].isFixed()) positions.push_back(index);
  }
  return positions;
}

}  // namespace swarmsmith
