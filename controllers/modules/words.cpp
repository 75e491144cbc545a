#include "controllers/modules/words.hpp"

#include <fmt/core.h>

#include <cmath>

namespace swarmsmith {

std::string describe(const BehaviourSpec& behaviour) {
  const double parameter = std::floor(behaviour.parameter);
  const std::string_view name = behaviourInfo(behaviour.id).name;
  switch (behaviour.id) {
    case kExploration:
      return fmt::format("{}: drive straight, and at an obstacle turn for {}", name,
                         parameter > 2 ? fmt::format("1 to {} ticks", parameter - 1) : "1 tick");
    case kPhototaxis:
      return fmt::format("{}: drive towards the light", name);
    case kAntiPhototaxis:
      return fmt::format("{}: drive away from the light", name);
    case kAttraction:
      return fmt::format("{}: drive towards other robots, with gain {}", name, parameter);
    case kRepulsion:
      return fmt::format("{}: drive away from other robots, with gain {}", name, parameter);
    default:
      return fmt::format("{}: stand still", name);
  }
}

std::string describe(const ConditionSpec& condition) {
  switch (condition.id) {
    case kBlackFloor:
    case kGrayFloor:
    case kWhiteFloor: {
      const std::string_view name = conditionInfo(condition.id).name;
      return fmt::format("on {} floor, with probability {}", name.substr(0, name.find('-')),
                         condition.p);
    }
    case kNeighbourCount:
    case kInvertedNeighbourCount: {
      if (condition.w == 0) return "with probability 0.5, whatever the neighbour count";
      const bool likesCrowds = (condition.id == kNeighbourCount) == (condition.w > 0);
      return fmt::format("when it hears {0} than {1} robots (an even chance at {1}, steepness {2})",
                         likesCrowds ? "more" : "fewer", condition.p, std::abs(condition.w));
    }
    default:
      return fmt::format("at any time, with probability {}", condition.p);
  }
}

}  // namespace swarmsmith
