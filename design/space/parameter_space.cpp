#include "design/space/parameter_space.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace swarmsmith {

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
  parameters.push_back(std::move(parameter));
  return position;
}

int ParameterSpace::dimensions() const {
  const auto fixed = std::ranges::count_if(parameters, &Parameter::isFixed);
  return std::max(1, static_cast<int>(std::ssize(parameters) - fixed));
}

}  // namespace swarmsmith
