#include "design/space/architecture.hpp"

#include <algorithm>
#include <vector>

namespace swarmsmith {

std::string Architecture::findProblem(const Controller& controller) const {
  const Configuration configuration = encode(controller);
  if (std::ranges::count(configuration, std::optional<double>()) == std::ssize(configuration))
    return "it has another architecture";
  std::string problem = space.findProblem(configuration);
  if (problem.empty() && decode(configuration) != controller) problem = "it has another shape";
  return problem;
}

Controller Architecture::neighbourOf(const Controller& controller, Random& random) const {
  constexpr int kTries = 200;
  for (int tried = 0; tried < kTries; ++tried) {
    Controller neighbour = controller;
    perturb(neighbour, random);
    if (neighbour != controller && findProblem(neighbour).empty()) return neighbour;
  }
  return controller;
}

void Architecture::perturb(Controller& controller, Random& random) const {
  Configuration configuration = encode(controller);
  const std::vector<std::size_t> free = space.freeParameters(configuration);
  if (free.empty()) return;
  const std::size_t changed = random.pick(free);
  configuration[changed] = space.draw(changed, configuration, random);
  space.repair(configuration, changed, random);
  controller = decode(configuration);
}

}  // namespace swarmsmith
